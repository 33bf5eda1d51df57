#include "app/workbench/main_window.h"

#include "app/workbench/editor.h"
#include "core/model/tr.h"
#include "core/review/demo.h"
#include "core/review/trees.h"
#include "core/review/trust.h"
#include "views/common/dialogs.h"
#include "views/common/window_memory.h"
#include "views/dialogs/export_dialog.h"
#include "views/dialogs/help_dialog.h"
#include "views/dialogs/personal_dialog.h"
#include "views/dialogs/settings_dialog.h"
#include "views/header/banner.h"
#include "views/header/header_bar.h"
#include "views/review_page.h"
#include "views/source/highlighter.h"
#include "views/start/commit_picker.h"
#include "views/start/start_page.h"
#include "views/suite/history_dialog.h"
#include "views/suite/minimize_dialog.h"
#include "views/suite/selection_dialog.h"

#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

// Resources of a static library are linked only if named, and only outside any namespace.
static void linkIcons() {
    Q_INIT_RESOURCE(icons);
}

namespace invar::app {
namespace {

using views::Action;

constexpr QSize preferredSize(1600, 940);

QString droppedPath(const QMimeData* data) {
    return data->urls().value(0).toLocalFile();
}

QString rootOf(const QString& folder) {
    return git::Repository(folder).root();
}

} // namespace

MainWindow::MainWindow(review::Options options) : m_options(std::move(options)) {
    linkIcons();
    setWindowIcon(QIcon(":/icons/invar.png"));
    setAcceptDrops(true);
    if (!restoreGeometry(views::memory::recall("geometry").toByteArray())) {
        resize(preferredSize.boundedTo(screen()->availableSize()));
    }
    views::theme::apply(m_settings);
    views::prepareHighlighting();
    build();
    connect(&m_controller, &ReviewController::stateChanged, this, &MainWindow::showState);
    connect(&m_preparer, &Preparer::failed, this,
            [this](const Problem& problem) { views::showProblem(this, problem); });
    connect(&m_controller, &ReviewController::failedToOpen, this, [this](const Problem& problem) {
        if (problem.stage == "review-file" || problem.stage == "repository") {
            showPage(m_start);
            m_start->showProblem(problem);
        }
    });
}

/// The panes refer to members, which go before the base class deletes its children.
MainWindow::~MainWindow() {
    m_controller.notebook().flush();
    dismantle();
}

void MainWindow::openReview(bool isTrusted) {
    try {
        m_trustedFolder = isTrusted ? rootOf(m_options.folder) : QString();
        showReview(rootOf(m_options.folder), m_options.workTree ? QString() : m_options.revision);
        // It names a round of this work, and of no other that is opened later.
        m_options.since.clear();
    } catch (const Failure& failure) {
        m_start->showProblem(failure.problem());
    }
}

void MainWindow::openPath(const QString& path) {
    try {
        if (QFileInfo(path).isDir()) {
            pickCommit(rootOf(path));
            views::memory::addRecent(m_pickedFolder);
        } else {
            showPage(m_review);
            m_controller.openSaved(path);
        }
    } catch (const Failure& failure) {
        showPage(m_start);
        m_start->showProblem(failure.problem());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_discardsNotes || m_controller.notebook().flush()) {
        m_review->rememberLayout();
        views::memory::keep("geometry", saveGeometry());
        return;
    }
    event->ignore();
    auto* question = new QMessageBox(
        QMessageBox::Warning, "Invar",
        Tr::tr("Your latest notes could not be saved. You can export them before you close."),
        QMessageBox::Discard | QMessageBox::Cancel, this);
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::finished, this, [this](int button) {
        m_discardsNotes = button == QMessageBox::Discard;
        if (m_discardsNotes) {
            close();
        }
    });
    question->open();
}

/// The desktop may turn dark at any time.
void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        QTimer::singleShot(0, this, [this] {
            if (m_paper != views::theme::paper()) {
                build();
            }
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPath(event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openPath(droppedPath(event->mimeData()));
}

void MainWindow::build() {
    const int page = m_pages == nullptr ? 0 : m_pages->currentIndex();
    dismantle();
    m_paper = views::theme::paper();
    m_actions = std::make_unique<views::Actions>();
    m_pages = new QStackedWidget;
    setCentralWidget(m_pages);
    m_start = new views::StartPage(*m_actions);
    m_picker = new views::CommitPicker;
    m_review =
        new views::ReviewPage({m_controller.selection(), m_controller.notebook(), *m_actions});
    for (QWidget* each : QWidgetList{m_start, m_picker, m_review}) {
        m_pages->addWidget(each);
    }
    createMenus();
    connectActions();
    connectSuiteActions();
    connectPages();
    if (m_pages->widget(page) == m_picker) {
        m_picker->showRepository(m_pickedFolder, m_options.cacheFolder);
    }
    m_controller.selection().announce();
    showPage(m_pages->widget(page));
}

void MainWindow::dismantle() {
    if (m_review != nullptr) {
        m_review->rememberLayout();
    }
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::createMenus() {
    for (const views::Actions::Group& group : m_actions->groups()) {
        QMenu* menu = menuBar()->addMenu(group.title);
        for (QAction* action : group.actions) {
            if (action == nullptr) {
                menu->addSeparator();
            } else {
                menu->addAction(action);
            }
        }
        if (group.actions.contains((*m_actions)[Action::ResetLayout])) {
            menu->addActions(m_review->paneSwitches());
        }
    }
}

void MainWindow::connectActions() {
    const auto on = [this](Action action, const std::function<void()>& function) {
        m_actions->on(action, this, function);
    };
    const auto open = [this](const QString& path) { openPath(path); };
    on(Action::OpenRepository, [=, this] {
        views::chooseFile(this, views::FileChoice::Folder, Tr::tr("Open repository"),
                          m_pickedFolder, {}, open);
    });
    on(Action::OpenSavedReview, [=, this] {
        views::chooseFile(this, views::FileChoice::Existing, Tr::tr("Open saved review"), {},
                          {Tr::tr("Saved review") + " (*.invar)", "* (*)"}, open);
    });
    on(Action::ChooseCommit, [this] { pickCommit(m_pickedFolder); });
    on(Action::StartPage, [this] { showPage(m_start); });
    on(Action::Analyse, [this] { m_controller.restart(); });
    on(Action::Export, [this] {
        (new views::ExportDialog(this, selection().report(), m_controller.notebook(),
                                 review::originUrlOf(m_controller.repositoryRoot())))
            ->open();
    });
    on(Action::Settings, [this] { editSettings(); });
    on(Action::PersonalSettings, [this] { attempt([this] { editPersonalSettings(); }); });
    on(Action::Quit, [this] { close(); });
    on(Action::OpenInEditor, [this] {
        attempt([this] {
            openInEditor(selection(), m_controller.repositoryRoot(), m_settings.editor);
        });
    });
    on(Action::CommonTests, [this] {
        m_options.commonTestsOnly = (*m_actions)[Action::CommonTests]->isChecked();
        reviewAgain();
    });
    on(Action::LookForDifferences, [this] { m_controller.lookForDifferences(); });
    on(Action::Prove, [this] { m_controller.prove(); });
    on(Action::CompareWarnings, [this] { m_controller.compareWarnings(); });
    on(Action::Dismiss, [this] { m_controller.dismissSuggestion(); });
    on(Action::Keys, [this] { views::showKeysAndSigns(this, *m_actions); });
    on(Action::About, [this] { showAbout(); });
    (*m_actions)[Action::CommonTests]->setChecked(m_options.commonTestsOnly);
}

void MainWindow::connectSuiteActions() {
    const auto on = [this](Action action, const std::function<void()>& open) {
        m_actions->on(action, this, [this, open] {
            attempt([&] { onceTrusted(m_controller.repositoryRoot(), open); });
        });
    };
    on(Action::SelectTests,
       [this] { (new views::SelectionDialog(this, m_controller.options()))->show(); });
    on(Action::MinimizeSuite,
       [this] { (new views::MinimizeDialog(this, m_controller.options()))->show(); });
    on(Action::History, [this] {
        auto* dialog = new views::HistoryDialog(this, m_controller.options(), selection().report(),
                                                selection().method());
        connect(dialog, &views::HistoryDialog::commitChosen, this,
                [this, folder = m_controller.repositoryRoot()](const QString& revision) {
                    showReview(folder, revision);
                });
        dialog->show();
    });
}

void MainWindow::connectPages() {
    connect(m_start, &views::StartPage::pathChosen, this, &MainWindow::openPath);
    connect(m_start, &views::StartPage::demoChosen, this, &MainWindow::openDemo);
    connect(m_picker, &views::CommitPicker::chosen, this, &MainWindow::showReview);
    connect(m_picker, &views::CommitPicker::dismissed, this, [this] {
        showPage(m_controller.title().isEmpty() ? static_cast<QWidget*>(m_start) : m_review);
    });
    connect(m_picker, &views::CommitPicker::prepareClicked, this,
            [this](const QString& folder, const QString& revision) {
                attempt([&] { prepare(folder, revision); });
            });
    connect(&m_preparer, &Preparer::statusChanged, m_picker, &views::CommitPicker::showPreparation);
    connect(&m_preparer, &Preparer::becameReady, m_picker, &views::CommitPicker::markReady);
    connect(&m_review->stack(), &views::StackBar::chosen, &m_controller,
            &ReviewController::openPartOfBranch);
    connect(&m_review->stack(), &views::StackBar::pauseClicked, this,
            [this] { m_controller.branch().setPaused(!m_controller.branch().isPaused()); });
    connect(&m_review->header(), &views::HeaderBar::cancelClicked, &m_controller,
            &ReviewController::cancel);
    connect(&m_review->banner(), &views::Banner::actionClicked, this, [this] {
        // A copy, because the action may put another in its place.
        const std::function<void()> action = m_controller.interruption()->action;
        action();
    });
}

void MainWindow::showPage(QWidget* page) {
    m_pages->setCurrentWidget(page);
    m_actions->setReviewEnabled(page == m_review);
    (*m_actions)[Action::Back]->setEnabled(page == m_review && selection().canGoBack());
    (*m_actions)[Action::Forward]->setEnabled(page == m_review && selection().canGoForward());
    page->setFocus();
    showState();
}

void MainWindow::showState() {
    const bool isReviewing =
        m_pages->currentWidget() == m_review && !m_controller.title().isEmpty();
    // Qt takes `[*]` in a title for its own mark, unless it is doubled.
    setWindowTitle(isReviewing ? QString(m_controller.title()).replace("[*]", "[*][*]") + " — Invar"
                               : QString("Invar"));
    (*m_actions)[Action::Export]->setEnabled(isReviewing);
    for (const Action action : {Action::CommonTests, Action::CompareWarnings, Action::SelectTests,
                                Action::MinimizeSuite, Action::History}) {
        (*m_actions)[action]->setEnabled(isReviewing && !m_controller.repositoryRoot().isEmpty());
    }
    (*m_actions)[Action::PersonalSettings]->setEnabled(!m_pickedFolder.isEmpty());
    showBranch();
    m_review->header().showProgress(m_controller.progress());
    if (const std::optional<Interruption>& stop = m_controller.interruption()) {
        m_review->banner().display(
            stop->problems, stop->isError ? views::theme::Tone::Bad : views::theme::Tone::Warning,
            stop->label);
    } else {
        m_review->banner().hide();
    }
}

void MainWindow::showBranch() {
    const BranchQueue& branch = m_controller.branch();
    const int current = branch.indexOf(m_controller.options());
    QList<views::StackEntry> entries = branch.entries();
    if (current >= 0 && !entries[current].progress && !entries[current].verdict) {
        entries[current].progress = m_controller.progress();
    }
    m_review->stack().display(entries, current, branch.isPaused());
}

review::Options MainWindow::optionsFor(const QString& folder, const QString& revision) const {
    review::Options options = m_options;
    options.folder = folder;
    options.revision = revision;
    options.workTree = revision.isEmpty();
    options.offline = options.offline || m_settings.offline;
    if (options.testTimeoutSeconds == review::Options::defaultTestTimeout
        && m_settings.testTimeoutSeconds > 0) {
        options.testTimeoutSeconds = m_settings.testTimeoutSeconds;
    }
    if (!options.budget && m_settings.budgetMinutes > 0) {
        options.budget = std::chrono::minutes(m_settings.budgetMinutes);
    }
    return options;
}

void MainWindow::showReview(const QString& folder, const QString& revision) {
    m_pickedFolder = folder;
    showPage(m_review);
    m_controller.open(optionsFor(folder, revision), folder == m_trustedFolder);
}

void MainWindow::prepare(const QString& folder, const QString& revision) {
    if (m_preparer.isRunning()) {
        m_preparer.cancel();
        return;
    }
    review::Options options = optionsFor(folder, revision);
    options.offline = m_options.offline;
    onceTrusted(folder, [this, options] { m_preparer.start(options); });
}

void MainWindow::onceTrusted(const QString& folder, const std::function<void()>& work) {
    const git::Repository repository(folder);
    if (folder == m_trustedFolder || review::trust::isGranted(repository)) {
        return work();
    }
    views::ask(this, Tr::tr("Do you trust this repository?"),
               review::trust::explanation(repository), [this, folder, work] {
                   attempt([&] {
                       review::trust::grant(git::Repository(folder));
                       work();
                   });
               });
}

void MainWindow::reviewAgain() {
    if (!m_controller.repositoryRoot().isEmpty()) {
        const review::Options current = m_controller.options();
        showReview(current.folder, current.workTree ? QString() : current.revision);
    }
}

void MainWindow::pickCommit(const QString& folder) {
    if (folder.isEmpty()) {
        showPage(m_start);
        return;
    }
    m_pickedFolder = folder;
    m_picker->showRepository(folder, m_options.cacheFolder);
    showPage(m_picker);
}

void MainWindow::openDemo() {
    attempt([this] {
        review::createDemo(review::defaultDemoFolder());
        showReview(rootOf(review::defaultDemoFolder()), "HEAD");
    });
}

void MainWindow::editSettings() {
    auto* dialog = new views::SettingsDialog(this, m_settings);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(dialog->settings()); });
    dialog->open();
}

void MainWindow::editPersonalSettings() {
    auto* dialog =
        new views::PersonalDialog(this, review::personalFileOf(git::Repository(m_pickedFolder)));
    connect(dialog, &QDialog::accepted, this, [this] {
        if (m_pages->currentWidget() == m_review) {
            reviewAgain();
        }
    });
    dialog->open();
}

void MainWindow::adopt(const Settings& settings) {
    const Settings before = std::exchange(m_settings, settings);
    const QString languageBefore = languageInUse();
    if (settings.language != before.language) {
        installTranslations(settings.language);
    }
    if (settings.language != before.language || settings.appearance != before.appearance
        || settings.codeSize != before.codeSize) {
        views::theme::apply(settings);
        build();
    }
    // The findings were worded by the analysis. The recordings are in the cache.
    if (languageInUse() != languageBefore && m_pages->currentWidget() == m_review) {
        reviewAgain();
    }
    attempt([&] { settings.save(); });
}

void MainWindow::showAbout() {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Invar"),
                        "Invar " + QCoreApplication::applicationVersion(), QMessageBox::Ok, this);
    box->setIconPixmap(windowIcon().pixmap(48));
    box->setInformativeText(Tr::tr("Free software under the GPL, version 3. The German and Chinese "
                                   "texts are model-translated."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        views::showProblem(this, failure.problem());
    }
}

} // namespace invar::app
