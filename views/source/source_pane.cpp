#include "views/source/source_pane.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "views/common/widgets.h"

namespace invar::views {
namespace {

/// Where a change belongs. One of all exits together stands at the method's end.
LineRange placeOf(const Change& change, const Method& method, Mode mode) {
    const Side source = sourceOf(mode, Side::New);
    const Location& location = method.location[source];
    int line = location.line;
    if (change.point.isOneStatement()) {
        line = change.point.line[Side::New];
    } else if (change.point.kind == PointKind::Exit || change.point.kind == PointKind::Throw) {
        line = std::max(location.line, location.lastLine - 1);
    }
    return {source, line, line};
}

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

QList<Annotation> annotationsOf(const Method& method, Mode mode, Side side) {
    const ModeResult& result = method.modes[mode];
    const auto calls =
        static_cast<int>(result.calls[method.code == CodeState::Removed ? Side::Old : Side::New]);
    QList<Annotation> annotations;
    if (!method.isTest) {
        QStringList parts{calls == 0 ? Tr::tr("no calls") : Tr::tr("%n call(s)", nullptr, calls),
                          wording::coverage(method)};
        parts.removeAll(QString());
        annotations.append({side, method.location[side].line, parts.join(" · ")});
    }
    annotations += annotationsOfMissedLines(method);
    for (int index = 0; index < result.changes.size(); ++index) {
        const Change& change = result.changes[index];
        if (index == 0 || change.row != result.changes[index - 1].row) {
            const LineRange place = placeOf(change, method, mode);
            annotations.append(
                {place.side, place.first, wording::summary(change), theme::Tone::Accent, index});
        }
    }
    return annotations;
}

} // namespace

SourcePane::SourcePane(Selection& selection)
    : m_selection(selection), m_path(new ElidedLabel("sourcePath", true)),
      m_subject(new ElidedLabel("sourceSubject")) {
    m_subject->setFont(theme::bold(font()));
    QVBoxLayout* layout = paneLayout(this);
    QHBoxLayout* title = addTitleRow(layout);
    title->addWidget(m_path);
    title->addWidget(m_subject);
    title->addStretch();
    layout->addWidget(ruleLine());
    layout->addWidget(m_view);
    connect(m_view, &DiffView::changeClicked, &selection, &Selection::selectChange);
    connect(&selection, &Selection::focusChanged, this, &SourcePane::showFocus);
}

void SourcePane::showFocus() {
    if (const Method* method = m_selection.method()) {
        showMethod(*method);
    } else {
        showFile(m_selection.focus().file);
    }
}

void SourcePane::showMethod(const Method& method) {
    const Side side = method.code == CodeState::Removed ? Side::Old : Side::New;
    const Location& location = method.location[side];
    const SourceFile* file = m_selection.report().findFile(side, location.file);
    const Mode mode = m_selection.focus().mode;
    m_path->setText(location.file);
    m_subject->setText("›  " + method.signature);
    m_view->showFile(file == nullptr ? SourceFile() : *file,
                     {side, location.line, location.lastLine}, annotationsOf(method, mode, side));
    m_view->reveal(side, location.line);
    if (const Change* change = m_selection.change()) {
        const LineRange place = placeOf(*change, method, mode);
        m_view->reveal(place.side, place.first);
    }
}

void SourcePane::showFile(const QString& path) {
    const QList<SourceFile>& files = m_selection.report().files;
    const auto file = std::ranges::find(files, path, &SourceFile::latestPath);
    const bool isKnown = file != files.end();
    m_path->setText(path);
    m_subject->setText(isKnown ? wording::fileStatus(*file) : QString());
    m_view->showFile(isKnown ? *file : SourceFile(), {}, {});
    m_view->reveal(Side::New, 0);
}

} // namespace invar::views
