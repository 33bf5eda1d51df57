#include "views/outline/outline_pane.h"

#include "core/model/tr.h"
#include "views/outline/outline_rows.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace invar::views {

OutlinePane::OutlinePane(const Context& context)
    : Pane("outlinePane", Tr::tr("Outline")), m_context(context),
      m_list(new RowList("outline", Tr::tr("Outline"))) {
    m_filter->setObjectName("outlineFilter");
    m_filter->setAccessibleName(Tr::tr("Filter the outline"));
    m_filter->setPlaceholderText(Tr::tr("Filter (/)"));
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    m_list->setShaded();
    fillBackground(titleBarWidget(), theme::shade());
    titleRow()->addWidget(m_filter);
    body()->addWidget(m_list);
    setFocusProxy(m_list);

    context.actions.on(Action::NextMethod, this, [this] { stepThroughMethods(1); });
    context.actions.on(Action::PreviousMethod, this, [this] { stepThroughMethods(-1); });
    context.actions.on(Action::FilterOutline, this, [this] {
        show();
        raise();
        m_filter->selectAll();
        m_filter->setFocus();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &OutlinePane::applyFilter);
    connect(m_list, &RowList::chosen, &context.selection, &Selection::setFocus);
    connect(&context.selection, &Selection::reportChanged, this, [this] { m_shownMode.reset(); });
    connect(&context.selection, &Selection::focusChanged, this, &OutlinePane::showFocus);
    connect(&context.selection, &Selection::stepsChanged, this, &OutlinePane::rebuild);
    connect(&context.notebook, &Notebook::marksChanged, this, &OutlinePane::rebuild);
}

bool OutlinePane::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress && watched == m_filter
                        ? static_cast<QKeyEvent*>(event)->key()
                        : 0;
    if (key == Qt::Key_Escape) {
        m_filter->clear();
    } else if (key == Qt::Key_Return || key == Qt::Key_Down) {
        const auto first = std::ranges::find_if(m_list->rows(), &Row::isChoosable);
        if (first != m_list->rows().end()) {
            m_context.selection.setFocus(Focus(*first->target));
        }
    } else {
        return false;
    }
    m_list->setFocus();
    return true;
}

void OutlinePane::stepThroughMethods(int step) {
    const bool goesByFiles = m_context.selection.report().methods.isEmpty();
    QList<Focus> targets;
    for (const Row& row : filtered(m_rows, m_filter->text())) {
        if (row.target && row.target->finding == Focus::none && row.target->line == 0
            && !row.target->isSinceLastRound && (goesByFiles || !row.target->method.isEmpty())) {
            targets.append(*row.target);
        }
    }
    const Focus& focus = m_context.selection.focus();
    const auto current = std::ranges::find_if(targets, [&](const Focus& target) {
        return target.method == focus.method && target.file == focus.file
               && target.test == focus.test;
    });
    const qsizetype next = current == targets.end() ? 0 : current - targets.begin() + step;
    if (next >= 0 && next < targets.size()) {
        m_context.selection.setFocus(targets[next]);
    }
}

void OutlinePane::showFocus() {
    const Focus& focus = m_context.selection.focus();
    if (m_shownMode != focus.mode) {
        rebuild();
    } else if (isFoldedAway(focus)) {
        applyFilter();
    } else {
        highlightFocus();
    }
}

bool OutlinePane::isFoldedAway(const Focus& focus) const {
    const auto isOfFocus = [&](const Row& row) {
        return row.target && leadsTo(*row.target, focus);
    };
    return std::ranges::any_of(m_rows, isOfFocus)
           && std::ranges::none_of(m_list->rows(), isOfFocus);
}

void OutlinePane::rebuild() {
    m_shownMode = m_context.selection.focus().mode;
    m_rows = outlineRows(m_context.selection.report(), *m_shownMode, m_context.notebook);
    applyFilter();
}

void OutlinePane::applyFilter() {
    const auto unfold = [this](const QString& section) {
        // The row in focus may move out of sight, but the reviewer asked for the ones here.
        const int position = m_list->verticalScrollBar()->value();
        m_unfolded.append(section);
        applyFilter();
        m_list->verticalScrollBar()->setValue(position);
    };
    m_list->setRows(m_filter->text().isEmpty()
                        ? folded(m_rows, m_unfolded, m_context.selection.focus(), unfold)
                        : filtered(m_rows, m_filter->text()));
    highlightFocus();
}

void OutlinePane::highlightFocus() {
    m_list->highlight(
        [&](const Focus& target) { return leadsTo(target, m_context.selection.focus()); });
}

} // namespace invar::views
