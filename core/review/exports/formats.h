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

QString toMarkdown(const Report& report, const PlacedNotes& notes);
/// The note's text and what is attached to it, for a comment that stands at its line.
QString toMarkdown(const PlacedNote& placed);
QString toHtml(const Report& report, const PlacedNotes& notes);
QJsonObject toSarif(const Report& report, const PlacedNotes& notes);
QJsonObject toGitHubReview(const Report& report, const PlacedNotes& notes);
QJsonObject toGerritReview(const Report& report, const PlacedNotes& notes);

/// The values of a call in columns, for a font of fixed width.
QString tableOf(const Witness& witness);

} // namespace invar::review
