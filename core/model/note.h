#pragma once

#include "core/model/change.h"
#include "core/model/mode.h"

#include <QDateTime>

namespace invar {

enum class AnchorKind { Review, Line, Method, Invariant, Finding };

template <>
struct EnumNames<AnchorKind> {
    static constexpr std::array names{"review", "line", "method", "invariant", "finding"};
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
};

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
