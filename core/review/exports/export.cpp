#include "core/review/exports/export.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"
#include "core/review/exports/formats.h"
#include "core/review/notes/anchors.h"
#include "core/review/notes/recheck.h"
#include "core/review/storage/saved_review.h"

#include <QJsonDocument>

#include <algorithm>

namespace invar::review {
namespace {

constexpr qsizetype mostExportedValues = 8;

bool saysSomething(const Note& note) {
    return !note.text.trimmed().isEmpty() || !note.attachment.hypothesis.isEmpty();
}

/// Blocking notes come first.
PlacedNotes placeAll(QList<Note> notes, const Report& report) {
    std::ranges::stable_partition(notes, &Note::blocks);
    PlacedNotes placed;
    for (Note& note : notes) {
        if (!note.isRemark() || !saysSomething(note)) {
            continue;
        }
        if (const QString now = recheck(note, report); !now.isEmpty()) {
            note.attachment.claim += '\n' + now;
        }
        if (report.steps.isEmpty()) {
            note.commitSubject.clear();
        }
        placed.append({note, place(note.anchor, report)});
    }
    return placed;
}

Letter letterOf(const Report& report, const QList<Note>& all, const QList<Note>& remarks) {
    const Note conclusion = conclusionIn(all, report);
    const auto blockersIn = [](const QList<Note>& notes) {
        return static_cast<int>(std::ranges::count_if(
            notes, [](const Note& note) { return note.blocks() && saysSomething(note); }));
    };
    return {placeAll(remarks, report),
            conclusion.decision,
            std::ranges::count(all, conclusion.id, &Note::id) > 0,
            conclusion.text.trimmed(),
            descriptionIn(all, report).text.trimmed(),
            blockersIn(all) - blockersIn(remarks)};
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

bool isForPosting(ExportFormat format) {
    return format == ExportFormat::Markdown || format == ExportFormat::GitHub
           || format == ExportFormat::Gerrit;
}

QList<Note> notesToPost(const Report& report, QList<Note> notes, Repeating repeating) {
    notes.removeIf([&](const Note& note) {
        return !note.isRemark() || note.isResolved || !saysSomething(note)
               || (repeating == Repeating::No && note.wasSentBefore(report));
    });
    return notes;
}

QByteArray exported(const Report& report, const QList<Note>& notes, ExportFormat format,
                    Repeating repeating) {
    const auto message = [&] {
        return letterOf(report, notes, notesToPost(report, notes, repeating));
    };
    switch (format) {
    case ExportFormat::Markdown:
        return toMarkdown(report, message()).toUtf8();
    case ExportFormat::Html:
        return toHtml(report, letterOf(report, notes, notes)).toUtf8();
    case ExportFormat::Sarif:
        return QJsonDocument(
                   toSarif(report, placeAll(notesToPost(report, notes, Repeating::Yes), report)))
            .toJson();
    case ExportFormat::GitHub:
        return QJsonDocument(toGitHubReview(report, message())).toJson();
    case ExportFormat::Gerrit:
        return QJsonDocument(toGerritReview(report, message())).toJson();
    case ExportFormat::Review:
        break;
    }
    return encode({report, notes});
}

QString PlacedNote::heading() const {
    QStringList parts = wording::statesOf(note, placement);
    parts.insert(note.blocks() ? 1 : 0, titleOf(note.anchor, placement));
    if (!note.commitSubject.isEmpty()) {
        parts.append(Tr::tr("on “%1”").arg(note.commitSubject));
    }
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
