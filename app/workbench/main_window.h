#pragma once

#include "app/workbench/preparer.h"
#include "app/workbench/review_controller.h"
#include "core/model/settings.h"
#include "views/actions.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace invar::views {
class CommitPicker;
class ReviewPage;
class StartPage;
} // namespace invar::views

namespace invar::app {

/// The start page, the commit picker and the review, and the menus that lead between them.
class MainWindow : public QMainWindow {
public:
    /// The options are those of the command line, and hold for all that is opened.
    explicit MainWindow(review::Options options = {});
    ~MainWindow() override;

    /// Reviews what the options name. With `isTrusted`, that repository's code may run unasked.
    void openReview(bool isTrusted);
    /// A repository, or a saved review.
    void openPath(const QString& path);

    const views::Selection& selection() { return m_controller.selection(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes all widgets, in the present language and colours.
    void build();
    void dismantle();
    void createMenus();
    void connectActions();
    void connectSuiteActions();
    void connectPages();
    void showPage(QWidget* page);
    void showState();
    void showBranch();

    /// An empty revision stands for uncommitted work.
    void showReview(const QString& folder, const QString& revision);
    review::Options optionsFor(const QString& folder, const QString& revision) const;
    void reviewAgain();
    void prepare(const QString& folder, const QString& revision);
    /// Asks first, unless the repository's code may run.
    void onceTrusted(const QString& folder, const std::function<void()>& work);
    void pickCommit(const QString& folder);
    void openDemo();
    void editSettings();
    void editPersonalSettings();
    void adopt(const Settings& settings);
    void showAbout();
    /// A Failure goes into a message box.
    void attempt(const std::function<void()>& work);

    review::Options m_options;
    /// The repository that the command line said to trust.
    QString m_trustedFolder;
    Settings m_settings = Settings::load();
    ReviewController m_controller;
    Preparer m_preparer;
    std::unique_ptr<views::Actions> m_actions;
    QStackedWidget* m_pages = nullptr;
    views::StartPage* m_start = nullptr;
    views::CommitPicker* m_picker = nullptr;
    views::ReviewPage* m_review = nullptr;
    QString m_pickedFolder;
    /// The colour of the paper that the widgets were made for.
    QColor m_paper;
    bool m_discardsNotes = false;
};

} // namespace invar::app
