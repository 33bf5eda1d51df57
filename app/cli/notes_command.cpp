#include "app/cli/notes_command.h"

#include "app/cli/running.h"
#include "core/model/json.h"
#include "core/model/text_encoding.h"
#include "core/model/tr.h"
#include "core/model/work_wording.h"
#include "core/review/notes/anchors.h"
#include "core/review/notes/note_store.h"
#include "core/review/notes/recheck.h"
#include "core/review/page.h"
#include "core/review/trust.h"

#include <QDir>
#include <QFile>

namespace invar::app {
namespace {

constexpr int shownIdDigits = 8;

[[noreturn]] void refuseEdit(const QString& cause, const QString& remedy) {
    throw Failure({.stage = "usage", .cause = cause, .remedy = remedy});
}

/// The end of a path is enough, if only one file has it.
const SourceFile& fileNamed(const QString& name, const Report& report) {
    const QString path = QDir::cleanPath(name);
    QList<const SourceFile*> found;
    for (const SourceFile& file : report.files) {
        if (file.latestPath() == path) {
            return file;
        }
        if (file.latestPath().endsWith('/' + path)
            || (QDir::isAbsolutePath(path) && path.endsWith('/' + file.latestPath()))) {
            found.append(&file);
        }
    }
    if (found.isEmpty()) {
        refuseEdit(Tr::tr("“%1” is none of the changed files.").arg(name),
                   Tr::tr("Without --at, the note is on the whole review."));
    }
    if (found.size() > 1) {
        refuseEdit(Tr::tr("“%1” fits several of the changed files.").arg(name),
                   Tr::tr("Give its path from the top of the repository."));
    }
    return *found.first();
}

Anchor anchorNamed(const QString& place, const Report& report) {
    if (place.isEmpty()) {
        return {};
    }
    bool hasLine = false;
    const int line = place.section(':', -1).toInt(&hasLine);
    if (!hasLine || !place.contains(':')) {
        refuseEdit(Tr::tr("“%1” names no line.").arg(place), Tr::tr("Write --at FILE:LINE."));
    }
    const SourceFile& file = fileNamed(place.section(':', 0, -2), report);
    const Side side = file.path[Side::New].isEmpty() ? Side::Old : Side::New;
    if (const auto count = static_cast<int>(file.lines(side).size()); line < 1 || line > count) {
        refuseEdit(Tr::tr("“%1” is no line of that file.").arg(place),
                   Tr::tr("It has %n line(s).", nullptr, count));
    }
    return review::anchorAt(file, side, line);
}

Note noteNamed(const QString& id, QList<Note> notes) {
    notes.removeIf([&](const Note& note) { return !note.isRemark() || !note.id.startsWith(id); });
    if (id.isEmpty() || notes.size() != 1) {
        refuseEdit(Tr::tr("“%1” is not the id of one note of this review.").arg(id),
                   Tr::tr("“invar notes” lists them."));
    }
    return notes.first();
}

QString readDescription(const QString& path) {
    QFile input(path);
    if (!(path == "-" ? input.open(stdin, QIODevice::ReadOnly) : input.open(QIODevice::ReadOnly))) {
        refuseEdit(Tr::tr("%1 cannot be read: %2.").arg(path, input.errorString()),
                   Tr::tr("--description takes a file, or - for the standard input."));
    }
    return decodeText(input.readAll());
}

/// All are checked before any is saved.
QList<Note> editedBy(const NoteEdits& edits, const QList<Note>& notes, const Report& report) {
    QList<Note> edited;
    if (!edits.text.isEmpty()) {
        Note& note = edited.emplace_back(Note::on(anchorNamed(edits.place, report), report));
        note.text = edits.text;
        note.isBlocking = edits.isBlocking;
    }
    for (const QString& id : edits.resolved + edits.reopened) {
        const Note note = noteNamed(id, notes);
        if (std::ranges::count(edited, note.id, &Note::id) == 0) {
            edited.emplace_back(note).isResolved = !edits.reopened.contains(id);
        }
    }
    if (!edits.descriptionFile.isEmpty()) {
        edited.emplace_back(descriptionIn(notes, report)).text =
            readDescription(edits.descriptionFile).replace("\r\n", "\n");
    }
    if (edits.decision || edits.summary) {
        Note& conclusion = edited.emplace_back(conclusionIn(notes, report));
        conclusion.decision = edits.decision.value_or(conclusion.decision);
        conclusion.text = edits.summary.value_or(conclusion.text);
    }
    return edited;
}

QJsonObject noteAsJson(const Note& note, const Report& report) {
    const Placement placement = review::place(note.anchor, report);
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{"id", note.id},
            {"on", review::titleOf(note.anchor, placement)},
            {"file", orNull(placement.file)},
            {"line", placement.line == 0 ? QJsonValue() : placement.line},
            {"text", note.text},
            {"blocking", note.isBlocking},
            {"resolved", note.isResolved},
            {"outdated", placement.isOutdated},
            {"exported", !note.exportedWith.isEmpty()},
            {"hypothesis", orNull(note.attachment.hypothesis)},
            {"checked_again", orNull(review::recheck(note, report))}};
}

void writeNote(review::Page& page, const Note& note, const Report& report) {
    const Placement placement = review::place(note.anchor, report);
    const QString states = wording::ownStatesOf(note, placement).join(" · ");
    page.line(2, {{note.id.left(shownIdDigits) + "  ", review::Ink::Blue},
                  {review::titleOf(note.anchor, placement), review::Ink::Bold},
                  {"  " + states, review::Ink::Faint}});
    for (const QString& text :
         {note.text, note.attachment.hypothesis, review::recheck(note, report)}) {
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
            page.paragraph(4, {line});
        }
    }
}

QString listOfNotes(const review::SavedReview& subject, const Arguments& arguments) {
    const Report& report = subject.report;
    const QString description = descriptionIn(subject.notes, report).text.trimmed();
    const Note conclusion = conclusionIn(subject.notes, report);
    QList<Note> remarks = subject.notes;
    remarks.removeIf([](const Note& note) { return !note.isRemark(); });
    if (arguments.format == "json") {
        const auto asJson = [&](const Note& note) { return noteAsJson(note, report); };
        return jsonText({{"schema", 1},
                         {"description", description},
                         {"decision", nameOf(conclusion.decision)},
                         {"summary", conclusion.text},
                         {"notes", json::toArray(remarks, asJson)}});
    }
    review::Page page(outputStyle(arguments));
    const auto writeText = [&](const QString& title, const QString& text) {
        if (!text.isEmpty()) {
            page.heading(title);
            for (const QString& line : text.split('\n')) {
                page.paragraph(2, {line.trimmed()});
            }
        }
    };
    writeText(Tr::tr("Description"), description);
    writeText(wording::decision(conclusion.decision), conclusion.text);
    page.heading(Tr::tr("%n note(s)", nullptr, static_cast<int>(remarks.size())));
    for (const Note& note : std::as_const(remarks)) {
        writeNote(page, note, report);
    }
    return page.text().mid(1);
}

} // namespace

QList<Note> editNotes(const review::SavedReview& subject, const NoteEdits& edits) {
    const review::Lineage lineage = review::Lineage::of(subject.report);
    const QList<Note> notes = review::notes::load(lineage, subject.notes).notes;
    const QList<Note> edited = editedBy(edits, notes, subject.report);
    for (const Note& note : edited) {
        review::notes::save(lineage, note);
    }
    return edited.isEmpty() ? notes : review::notes::load(lineage, subject.notes).notes;
}

void manageNotes(Arguments arguments) {
    if (!arguments.reviewFile.isEmpty()) {
        review::SavedReview subject = review::loadReview(arguments.reviewFile);
        subject.notes = editNotes(subject, arguments.edits);
        writeOutput(listOfNotes(subject, arguments), arguments);
        return;
    }
    const auto temporaryCache = applySettings(arguments);
    const review::Review review(arguments.options);
    review::SavedReview subject{review.sourceOnly()};
    subject.notes = editNotes(subject, arguments.edits);
    const auto needsAnalysis = [&](const Note& note) {
        return !note.attachment.hypothesis.isEmpty() && note.writtenIn != subject.report.rangeId();
    };
    if (std::ranges::any_of(subject.notes, needsAnalysis)
        && (arguments.isTrusted || review::trust::isGranted(review.repository()))) {
        subject.report = analyseWithProgress(review);
    }
    writeOutput(listOfNotes(subject, arguments), arguments);
}

} // namespace invar::app
