#include "core/review/exports/export.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/review/exports/formats.h"
#include "core/review/notes/anchors.h"
#include "core/review/storage/saved_review.h"

#include <QJsonDocument>

#include <algorithm>

namespace invar::review {
namespace {

constexpr qsizetype mostExportedValues = 8;

/// Blocking notes come first.
PlacedNotes placeAll(const QList<Note>& notes, const Report& report) {
    PlacedNotes placed;
    for (const Note& note : notes) {
        if (!note.text.trimmed().isEmpty() || !note.attachment.hypothesis.isEmpty()) {
            placed.append({note, place(note.anchor, report)});
        }
    }
    std::ranges::stable_partition(placed,
                                  [](const PlacedNote& item) { return item.note.isBlocking; });
    return placed;
}

QString inColumns(const QList<QStringList>& rows) {
    std::vector<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            row[column] = row[column].leftJustified(widths[column]);
        }
        lines.append(row.join("   "));
    }
    return lines.join('\n');
}

} // namespace

QByteArray exported(const Report& report, const QList<Note>& notes, ExportFormat format) {
    const PlacedNotes placed = placeAll(notes, report);
    switch (format) {
    case ExportFormat::Markdown:
        return toMarkdown(report, placed).toUtf8();
    case ExportFormat::Html:
        return toHtml(report, placed).toUtf8();
    case ExportFormat::Sarif:
        return QJsonDocument(toSarif(report, placed)).toJson();
    case ExportFormat::GitHub:
        return QJsonDocument(toGitHubReview(report, placed)).toJson();
    case ExportFormat::Gerrit:
        return QJsonDocument(toGerritReview(report, placed)).toJson();
    case ExportFormat::Review:
        break;
    }
    return encode({report, notes});
}

QString PlacedNote::heading() const {
    QStringList parts{note.isBlocking ? Tr::tr("Blocking") : QString(),
                      titleOf(note.anchor, placement),
                      placement.isOutdated ? Tr::tr("outdated") : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString tableOf(const Witness& witness) {
    const QList<Side> sources = witness.sources();
    QList<QStringList> rows{{QString()}};
    for (const Side source : sources) {
        rows.last().append(wording::sideTitle(Mode::Source, source));
    }
    for (const WitnessValue& value : witness.involvedFirst().mid(0, mostExportedValues)) {
        rows.append({value.name});
        for (const Side source : sources) {
            rows.last().append(value.text[source]);
        }
    }
    return Tr::tr("in %1").arg(wording::shortTest(witness.test)) + '\n' + inColumns(rows);
}

} // namespace invar::review
