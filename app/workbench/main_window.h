#pragma once

#include "app/workbench/review_runner.h"
#include "views/selection.h"

#include <QMainWindow>

namespace invar::views {
class Banner;
class HeaderBar;
class OutlinePane;
} // namespace invar::views

namespace invar::app {

/// Puts the panes around one selection, and feeds that from the review in the background.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    void open(const review::Options& options, bool isTrusted);

    const views::Selection& selection() const { return m_selection; }

private:
    QWidget* createPanes();
    void createMenus(QAction* back, QAction* forward);
    void connectRunner();

    void restart();
    void chooseRepository();
    void chooseCommit(const QString& id);
    void cancel();
    void trustAndRestart();
    void showOpened(const Report& sourceOnly, const QList<Commit>& history, const QString& root);
    void showAnalysed(const Report& report, bool isExtension);
    void analyseFocusedMethod();
    /// Ends the progress display too. The banner's button then calls the action.
    void interrupt(const QList<Problem>& problems, bool isError, const QString& label,
                   const std::function<void(MainWindow&)>& action);

    views::Selection m_selection;
    ReviewRunner m_runner;
    review::Options m_options;
    bool m_isTrusted = false;
    views::HeaderBar* m_header = nullptr;
    views::Banner* m_banner = nullptr;
    views::OutlinePane* m_outline = nullptr;
    std::function<void(MainWindow&)> m_bannerAction;
};

} // namespace invar::app
