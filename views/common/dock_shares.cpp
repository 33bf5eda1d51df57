#include "views/common/dock_shares.h"

#include <QEvent>
#include <QTimer>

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
        connect(dock, &QDockWidget::dockLocationChanged, this, &DockShares::adopt);
        connect(dock->toggleViewAction(), &QAction::triggered, this, &DockShares::adopt);
    }
}

void DockShares::adopt() {
    m_shares.clear();
    QTimer::singleShot(0, this, &DockShares::measure);
}

bool DockShares::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The window itself handles the dragging of separators.
    if (event->type() == QEvent::MouseButtonRelease) {
        adopt();
    } else if (event->type() == QEvent::Resize) {
        apply();
    }
    return false;
}

Qt::Orientation DockShares::directionOf(QDockWidget* dock) const {
    const Qt::DockWidgetArea area = m_window->dockWidgetArea(dock);
    const bool isAtASide = area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea;
    return isAtASide ? Qt::Horizontal : Qt::Vertical;
}

void DockShares::measure() {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (dock->isVisible() && !dock->isFloating()) {
            const Qt::Orientation direction = directionOf(dock);
            const double extent = extentOf(dock->size(), direction);
            m_shares.insert(dock, extent / extentOf(m_window->size(), direction));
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
