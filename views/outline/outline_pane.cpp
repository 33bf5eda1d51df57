#include "views/outline/outline_pane.h"

#include "core/model/tr.h"
#include "views/outline/outline_rows.h"

namespace invar::views {

OutlinePane::OutlinePane(Selection& selection)
    : RowList("outline", Tr::tr("Outline")), m_selection(selection) {
    QPalette shaded = palette();
    shaded.setColor(QPalette::Base, theme::shade());
    setPalette(shaded);
    connect(this, &RowList::chosen, &selection, &Selection::setFocus);
    connect(&selection, &Selection::reportChanged, this, [this] { m_shownMode.reset(); });
    connect(&selection, &Selection::focusChanged, this, &OutlinePane::showFocus);
}

void OutlinePane::stepThroughMethods(int step) {
    QList<Focus> targets;
    for (const Row& row : rows()) {
        if (row.target && !row.target->method.isEmpty() && row.target->finding == Focus::none) {
            targets.append(*row.target);
        }
    }
    const auto current = std::ranges::find(targets, m_selection.focus().method, &Focus::method);
    const qsizetype next = current == targets.end() ? 0 : current - targets.begin() + step;
    if (next >= 0 && next < targets.size()) {
        m_selection.setFocus(targets[next]);
    }
}

void OutlinePane::showFocus() {
    const Focus& focus = m_selection.focus();
    if (m_shownMode != focus.mode) {
        setRows(outlineRows(m_selection.report(), focus.mode));
        m_shownMode = focus.mode;
    }
    highlight([&](const Focus& target) {
        return target.method == focus.method && target.file == focus.file
               && target.finding == focus.finding && target.test == focus.test;
    });
}

} // namespace invar::views
