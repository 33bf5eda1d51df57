#pragma once

#include "core/model/change.h"
#include "core/model/mode.h"

#include <QDateTime>

namespace invar {

struct Report;

enum class AnchorKind {
    Review,
    Line,
    Method,
    Invariant,
    Finding,
    /// The note is the pasted text of the pull request or the issue.
    Description,
    /// The note is the summary of one round, and holds its decision.
    Conclusion
};

template <>
struct EnumNames<AnchorKind> {
    static constexpr std::array names{"review",  "line",        "method",    "invariant",
                                      "finding", "description", "conclusion"};
};

enum class Decision { Comment, Approve, RequestChanges };

template <>
struct EnumNames<Decision> {
    static constexpr std::array names{"comment", "approve", "request-changes"};
};

/// What a note is about, in terms that outlast an amend or a rebase.
struct Anchor {
    AnchorKind kind = AnchorKind::Review;
    /// For people: `Cart.add`. A line and the whole review have none.
    QString title;

    // Of a line.
    QString file;
    Side side = Side::New;
    int line = 0;
    /// The line before, the line itself, and the line after.
    QStringList context;

    // Of the other kinds.
    QString method;
    Mode mode = Mode::Source;
    /// The key of a change, or the text of an invariant.
    QString invariant;
    PointKind point = PointKind::Exit;
    QString rule;
    QString test;
};

/// What the reviewer saw when writing a note. It stays as it was.
struct Attachment {
    QString claim;
    /// A pinned one, as it was typed.
    QString hypothesis;
    bool isAtEntry = false;
    std::optional<Witness> witness;
    /// The one that the hypothesis is about.
    QString method;

    bool isEmpty() const { return claim.isEmpty() && !witness; }
};

struct Note {
    QString id;
    Anchor anchor;
    QString text;
    bool isBlocking = false;
    Attachment attachment;
    QDateTime created;
    /// How often it was saved. It tells whether another window has changed it since.
    int revision = 0;
    bool isResolved = false;
    Decision decision = Decision::Comment;
    /// The Report::rangeId of the review in which it was written.
    QString writtenIn;
    /// If that was of one commit, its subject.
    QString commitSubject;
    /// That of the review with which this text was first exported for posting. Empty if it was not.
    QString exportedWith;

    /// An empty one, with a new id.
    static Note on(const Anchor& anchor, const Report& report);

    /// Neither the description nor a conclusion.
    bool isRemark() const { return anchor.kind < AnchorKind::Description; }
    bool blocks() const { return isBlocking && !isResolved; }
    /// Its author has had it from another review than this.
    bool wasSentBefore(const Report& report) const;
};

/// That of this very review. Without one, a new note with the text that the review inherits.
Note descriptionIn(const QList<Note>& notes, const Report& report);
/// That of this very round. Without one, it is empty, and asks for changes if a note blocks.
Note conclusionIn(const QList<Note>& notes, const Report& report);

/// Where a note's anchor is in the review at hand.
struct Placement {
    /// Empty if the note is on the whole review, or outdated.
    QString file;
    Side side = Side::New;
    int line = 0;
    /// The anchor is gone.
    bool isOutdated = false;
    /// Indices into the report's findings, and into the method's changes. Negative if it is none.
    int finding = -1;
    int change = -1;
    /// As the method is called now.
    QString method;
};

} // namespace invar
