#include "views/common/dock_shares.h"

#include <QResizeEvent>

namespace invar::views {
namespace {

int extentOf(const QSize& size, Qt::Orientation direction) {
    return direction == Qt::Horizontal ? size.width() : size.height();
}

} // namespace

DockShares::DockShares(QMainWindow* window, const QList<QDockWidget*>& docks)
    : QObject(window), m_window(window), m_docks(docks) {
    window->installEventFilter(this);
    for (const QDockWidget* dock : docks) {
        connect(dock, &QDockWidget::dockLocationChanged, this, &DockShares::forget);
        connect(dock->toggleViewAction(), &QAction::triggered, this, &DockShares::forget);
    }
}

bool DockShares::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The window itself handles the dragging of separators.
    if (event->type() == QEvent::MouseButtonRelease) {
        forget();
    } else if (event->type() == QEvent::Resize && m_window->isVisible()) {
        const QSize before = static_cast<QResizeEvent*>(event)->oldSize();
        if (m_shares.isEmpty() && !before.isEmpty()) {
            measure(before);
        }
        apply();
    }
    return false;
}

Qt::Orientation DockShares::directionOf(QDockWidget* dock) const {
    const Qt::DockWidgetArea area = m_window->dockWidgetArea(dock);
    const bool isAtASide = area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea;
    return isAtASide ? Qt::Horizontal : Qt::Vertical;
}

void DockShares::measure(const QSize& room) {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (dock->isVisible() && !dock->isFloating()) {
            const Qt::Orientation direction = directionOf(dock);
            const double extent = extentOf(dock->size(), direction);
            m_shares.insert(dock, extent / extentOf(room, direction));
        }
    }
}

void DockShares::apply() const {
    for (const auto& [dock, share] : m_shares.asKeyValueRange()) {
        const Qt::Orientation direction = directionOf(dock);
        m_window->resizeDocks({dock}, {qRound(share * extentOf(m_window->size(), direction))},
                              direction);
    }
}

} // namespace invar::views
