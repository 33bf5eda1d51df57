#include "views/source/annotations.h"

#include "core/model/tr.h"
#include "core/model/wording.h"

namespace invar::views {
namespace {

constexpr int mostChangesBesideCode = 8;

/// One below the last of each run of changed lines that did not run.
QList<Annotation> annotationsOfMissedLines(const Method& method) {
    QList<Annotation> annotations;
    int run = 0;
    for (qsizetype index = 0; method.wasExecuted && index < method.changedLines.size(); ++index) {
        const ChangedLine& line = method.changedLines[index];
        const ChangedLine next = method.changedLines.value(index + 1);
        run = line.wasRun ? 0 : run + 1;
        if (run > 0 && (next.wasRun || next.line != line.line + 1)) {
            const int count = std::exchange(run, 0);
            annotations.append({Side::New, line.line,
                                Tr::tr("no test runs the %n line(s) above", nullptr, count),
                                theme::Tone::Warning});
        }
    }
    return annotations;
}

Annotation annotationOfCalls(const Method& method, Mode mode) {
    const Side side = method.latestSide();
    const auto calls = static_cast<int>(method.modes[mode].calls[side]);
    QStringList parts{calls == 0 ? Tr::tr("no calls") : Tr::tr("%n call(s)", nullptr, calls),
                      wording::coverage(method)};
    parts.removeAll(QString());
    return {side, method.location[side].line, parts.join(" · "), theme::Tone::Neutral,
            Focus{.method = method.id, .mode = mode}};
}

/// The most telling one at each point.
QList<Annotation> annotationsOfNewCode(const Method& method, Mode mode) {
    QList<Annotation> annotations;
    QList<Point> points;
    const QList<Invariant>& invariants = method.modes[mode].invariants[Side::New];
    for (int index = 0; index < invariants.size(); ++index) {
        const Invariant& invariant = invariants[index];
        if (invariant.isOfNewCode && !points.contains(invariant.point)) {
            points.append(invariant.point);
            const LineRange place = placeOf(invariant.point, method, mode);
            const QString where = invariant.point.isOneStatement()
                                      ? QString()
                                      : wording::point(invariant.point) + " · ";
            annotations.append({place.side, place.first,
                                where + Tr::tr("always  %1").arg(invariant.text),
                                theme::Tone::Accent,
                                Focus{.method = method.id,
                                      .mode = mode,
                                      .change = Focus::none,
                                      .invariant = index}});
        }
    }
    return annotations;
}

QList<Annotation> annotationsOf(const Method& method, Mode mode) {
    QList<Annotation> annotations =
        QList{annotationOfCalls(method, mode)} + annotationsOfMissedLines(method);
    const QList<Change>& changes = method.modes[mode].changes;
    for (int index = 0; index < changes.size() && changes[index].row < mostChangesBesideCode;
         ++index) {
        if (index == 0 || changes[index].row != changes[index - 1].row) {
            const LineRange place = placeOf(changes[index].point, method, mode);
            annotations.append({place.side, place.first, wording::summary(changes[index]),
                                theme::Tone::Accent,
                                Focus{.method = method.id, .mode = mode, .change = index}});
        }
    }
    return annotations + annotationsOfNewCode(method, mode);
}

} // namespace

LineRange placeOf(const Point& point, const Method& method, Mode mode) {
    const Side source = sourceOf(mode, Side::New);
    const Location& location = method.location[source];
    int line = location.line;
    if (point.isOneStatement()) {
        line = point.line[Side::New];
    } else if (point.kind == PointKind::Exit || point.kind == PointKind::Throw) {
        line = std::max(location.line, location.lastLine - 1);
    }
    return {source, line, line};
}

QList<Annotation> behaviourIn(const SourceFile& file, const Selection& selection) {
    QList<Annotation> annotations;
    for (const Method& method : selection.report().methods) {
        const auto isInFile = [&](Side side) {
            return !file.path[side].isEmpty() && method.location[side].file == file.path[side];
        };
        if (method.isTest || !isInFile(method.latestSide())) {
            continue;
        }
        if (method.id == selection.focus().method || method.code != CodeState::Unchanged
            || selection.report().behavesDifferently(method)) {
            QList<Annotation> own = annotationsOf(method, selection.focus().mode);
            // A method that moved has its old lines in another file.
            own.removeIf([&](const Annotation& annotation) { return !isInFile(annotation.side); });
            annotations += own;
        }
    }
    return annotations;
}

QList<Annotation> notesIn(const SourceFile& file, const Notebook& notebook) {
    QList<Annotation> annotations;
    for (const Note& note : notebook.notes()) {
        const Placement place = notebook.placementOf(note);
        if (!note.isResolved && place.line != 0 && place.file == file.path[place.side]) {
            const QString text = note.text.trimmed().isEmpty() ? note.attachment.claim : note.text;
            annotations.append({place.side, place.line, (note.isBlocking ? "!  " : "✎  ") + text,
                                note.isBlocking ? theme::Tone::Bad : theme::Tone::Warning,
                                notebook.focusOn(note)});
        }
    }
    return annotations;
}

} // namespace invar::views
