#pragma once

#include "core/model/note.h"
#include "core/model/report.h"

#include <QJsonObject>

/// The writers of each format. Text from the repository and from notes is never markup in any.
namespace invar::review {

struct PlacedNote {
    Note note;
    Placement placement;

    /// `Blocking · Cart.java:12 · outdated`
    QString heading() const;
};

using PlacedNotes = QList<PlacedNote>;

/// All that the reviewer has to say.
struct Letter {
    PlacedNotes notes;
    Decision decision = Decision::Comment;
    /// The reviewer chose it. Otherwise it follows from the blocking notes.
    bool isDecided = false;
    QString summary;
    /// The pasted text of the pull request.
    QString description;
    /// Open blocking notes that are left out, because they went out before.
    int earlierBlockers = 0;
};

QString toMarkdown(const Report& report, const Letter& letter);
/// The note's text and what is attached to it, for a comment that stands at its line.
QString toMarkdown(const PlacedNote& placed);
QString toHtml(const Report& report, const Letter& letter);
QJsonObject toSarif(const Report& report, const PlacedNotes& notes);
QJsonObject toGitHubReview(const Report& report, const Letter& letter);
QJsonObject toGerritReview(const Report& report, const Letter& letter);

/// The values of a call in columns, for a font of fixed width.
QString tableOf(const Witness& witness);

} // namespace invar::review
