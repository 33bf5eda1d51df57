#include "views/common/pane.h"

namespace invar::views {

Pane::Pane(const QString& objectName, const QString& title) : QDockWidget(title) {
    setObjectName(objectName);
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    auto* handle = new QWidget;
    QVBoxLayout* handleLayout = paneLayout(handle);
    m_titleRow = addTitleRow(handleLayout);
    handleLayout->addWidget(ruleLine());
    setTitleBarWidget(handle);
    auto* content = new QWidget;
    m_body = paneLayout(content);
    setWidget(content);
}

} // namespace invar::views
