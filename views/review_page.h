#pragma once

#include "views/context.h"

#include <QMainWindow>

namespace invar::views {

class Banner;
class DescriptionPane;
class DockShares;
class HeaderBar;
class StackBar;

/// The header, and below it the panes as docks around the source. Their layout is remembered.
class ReviewPage : public QWidget {
public:
    explicit ReviewPage(const Context& context);

    HeaderBar& header() const { return *m_header; }
    StackBar& stack() const { return *m_stack; }
    Banner& banner() const { return *m_banner; }
    /// They show and hide the docks.
    QList<QAction*> paneSwitches() const;
    void rememberLayout() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrangeDocks();
    void focusNextPane();

    HeaderBar* m_header;
    StackBar* m_stack;
    Banner* m_banner;
    QMainWindow* m_docks = new QMainWindow;
    QDockWidget* m_outline;
    QWidget* m_source;
    QDockWidget* m_calls;
    QDockWidget* m_invariants;
    QDockWidget* m_evidence;
    DescriptionPane* m_description;
    DockShares* m_shares;
    bool m_isArranged = false;
};

} // namespace invar::views
