#include "views/review_page.h"

#include "views/calls/calls_pane.h"
#include "views/common/dock_shares.h"
#include "views/common/method_chooser.h"
#include "views/common/window_memory.h"
#include "views/evidence/evidence_pane.h"
#include "views/header/banner.h"
#include "views/header/header_bar.h"
#include "views/header/stack_bar.h"
#include "views/header/status_line.h"
#include "views/invariants/invariant_pane.h"
#include "views/notes/description_pane.h"
#include "views/outline/outline_pane.h"
#include "views/source/source_pane.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace invar::views {
namespace {

constexpr int layoutVersion = 1;

/// Hairlines between the docks. Qt gives a line of one pixel a wider grip.
class HairlineStyle : public QProxyStyle {
public:
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        return metric == PM_DockWidgetSeparatorExtent
                   ? 1
                   : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorDockWidgetResizeHandle) {
            painter->fillRect(option->rect, theme::rule());
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }
};

} // namespace

ReviewPage::ReviewPage(const Context& context)
    : m_header(new HeaderBar(context)), m_stack(new StackBar(context.actions)),
      m_banner(new Banner), m_outline(new OutlinePane(context)), m_source(new SourcePane(context)),
      m_calls(new CallsPane(context.selection)), m_invariants(new InvariantPane(context)),
      m_evidence(new EvidencePane(context)), m_description(new DescriptionPane(context)),
      m_shares(new DockShares(m_docks, {m_outline, m_calls, m_invariants, m_evidence})) {
    m_docks->setWindowFlags(Qt::Widget);
    m_docks->setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    m_docks->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_docks->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_docks->setCentralWidget(m_source);
    QVBoxLayout* layout = paneLayout(this);
    layout->addWidget(m_header);
    layout->addWidget(ruleLine());
    layout->addWidget(m_stack);
    layout->addWidget(m_banner);
    layout->addWidget(m_docks, 1);
    layout->addWidget(new StatusLine(context));
    auto* hairlines = new HairlineStyle;
    hairlines->setParent(this);
    m_docks->setStyle(hairlines);
    arrangeDocks();
    setFocusProxy(m_outline);

    Selection& selection = context.selection;
    const Actions& actions = context.actions;
    actions.on(Action::Back, this, [&selection] { selection.goBack(); });
    actions.on(Action::Forward, this, [&selection] { selection.goForward(); });
    actions.on(Action::GoToMethod, this,
               [this, &selection] { MethodChooser::popUp(this, selection); });
    actions.on(Action::NextPane, this, [this] { focusNextPane(); });
    actions.on(Action::ResetLayout, this, [this] { arrangeDocks(); });
    connect(&selection, &Selection::focusChanged, this, [&selection, &actions] {
        actions[Action::Back]->setEnabled(selection.canGoBack());
        actions[Action::Forward]->setEnabled(selection.canGoForward());
    });
}

QList<QAction*> ReviewPage::paneSwitches() const {
    return {m_outline->toggleViewAction(), m_calls->toggleViewAction(),
            m_invariants->toggleViewAction(), m_evidence->toggleViewAction(),
            m_description->toggleViewAction()};
}

void ReviewPage::rememberLayout() const {
    if (m_isArranged) {
        memory::keep("docks", m_docks->saveState(layoutVersion));
    }
}

/// Only now is the room known.
void ReviewPage::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(m_isArranged, true)) {
        return;
    }
    if (m_docks->restoreState(memory::recall("docks").toByteArray(), layoutVersion)) {
        m_description->setVisible(!m_description->isEmpty());
        m_shares->adopt();
    } else {
        arrangeDocks();
    }
}

void ReviewPage::arrangeDocks() {
    for (const auto& [area, dock] : {std::pair(Qt::LeftDockWidgetArea, m_outline),
                                     std::pair(Qt::BottomDockWidgetArea, m_calls),
                                     std::pair(Qt::RightDockWidgetArea, m_invariants),
                                     std::pair(Qt::RightDockWidgetArea, m_evidence)}) {
        m_docks->addDockWidget(area, dock);
        dock->show();
    }
    m_docks->addDockWidget(Qt::LeftDockWidgetArea, m_description);
    m_description->setVisible(!m_description->isEmpty());
    const QSize room = window()->size();
    const auto share = [](int whole, int percent) { return whole * percent / 100; };
    m_docks->resizeDocks({m_outline, m_invariants},
                         {share(room.width(), 19), share(room.width(), 33)}, Qt::Horizontal);
    m_docks->resizeDocks(
        {m_calls, m_invariants, m_evidence},
        {share(room.height(), 34), share(room.height(), 43), share(room.height(), 45)},
        Qt::Vertical);
    m_shares->adopt();
}

void ReviewPage::focusNextPane() {
    QWidgetList panes{m_outline, m_description, m_source, m_calls, m_invariants, m_evidence};
    panes.removeIf([](const QWidget* pane) { return pane->isHidden(); });
    const auto current = std::ranges::find_if(
        panes, [](const QWidget* pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    QWidget* next = current == panes.end()
                        ? panes.first()
                        : panes.value(current - panes.begin() + 1, panes.first());
    next->raise();
    next->setFocus(Qt::TabFocusReason);
}

} // namespace invar::views
