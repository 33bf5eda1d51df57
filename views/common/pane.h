#pragma once

#include "views/common/widgets.h"

#include <QDockWidget>

namespace invar::views {

/// A dock whose row of tabs and switches is also the handle by which it is moved.
class Pane : public QDockWidget {
public:
    Pane(const QString& objectName, const QString& title);

protected:
    QHBoxLayout* titleRow() const { return m_titleRow; }
    QVBoxLayout* body() const { return m_body; }

private:
    QHBoxLayout* m_titleRow;
    QVBoxLayout* m_body;
};

} // namespace invar::views
