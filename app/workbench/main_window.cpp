#include "app/workbench/main_window.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/review/trust.h"
#include "views/calls/calls_pane.h"
#include "views/evidence/evidence_pane.h"
#include "views/header/banner.h"
#include "views/header/header_bar.h"
#include "views/invariants/invariant_pane.h"
#include "views/outline/outline_pane.h"
#include "views/source/source_pane.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>

// Resources of a static library are linked only if named, and only outside any namespace.
static void linkIcons() {
    Q_INIT_RESOURCE(icons);
}

namespace invar::app {
namespace {

constexpr QSize preferredSize(1500, 920);

/// The parts come with their shares of the room.
QSplitter* split(Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->setStyleSheet("QSplitter::handle { background: " + views::theme::rule().name()
                            + "; }");
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        // Sizes beyond the window's are scaled down in proportion.
        sizes.append(share * 100);
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

MainWindow::MainWindow() {
    linkIcons();
    setWindowIcon(QIcon(":/icons/invar.png"));
    setWindowTitle("Invar");
    auto* back = new QAction(Tr::tr("Back"), this);
    auto* forward = new QAction(Tr::tr("Forward"), this);
    m_header = new views::HeaderBar(m_selection, back, forward);
    m_banner = new views::Banner;
    auto* central = new QWidget;
    QVBoxLayout* layout = views::paneLayout(central);
    layout->addWidget(m_header);
    layout->addWidget(views::ruleLine());
    layout->addWidget(m_banner);
    layout->addWidget(createPanes(), 1);
    layout->addWidget(views::ruleLine());
    setCentralWidget(central);
    statusBar()->setSizeGripEnabled(false);
    createMenus(back, forward);
    connectRunner();
    m_outline->setFocus();
    resize(preferredSize.boundedTo(screen()->availableSize()));
}

/// The panes refer to the selection, which goes before the base class deletes its children.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

void MainWindow::open(const review::Options& options, bool isTrusted) {
    m_options = options;
    m_isTrusted = isTrusted;
    restart();
}

QWidget* MainWindow::createPanes() {
    m_outline = new views::OutlinePane(m_selection);
    auto* middle = split(Qt::Vertical, {{new views::SourcePane(m_selection), 55},
                                        {new views::CallsPane(m_selection), 45}});
    auto* right = split(Qt::Vertical, {{new views::InvariantPane(m_selection), 55},
                                       {new views::EvidencePane(m_selection), 45}});
    return split(Qt::Horizontal, {{m_outline, 19}, {middle, 52}, {right, 29}});
}

void MainWindow::createMenus(QAction* back, QAction* forward) {
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("&Open repository…"), QKeySequence::Open, this,
                    &MainWindow::chooseRepository);
    file->addAction(Tr::tr("&Analyse again"), Qt::Key_F5, this, &MainWindow::restart);
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    back->setIconText("←");
    back->setShortcut(Qt::ALT | Qt::Key_Left);
    forward->setIconText("→");
    forward->setShortcut(Qt::ALT | Qt::Key_Right);
    connect(back, &QAction::triggered, &m_selection, &views::Selection::goBack);
    connect(forward, &QAction::triggered, &m_selection, &views::Selection::goForward);
    connect(&m_selection, &views::Selection::focusChanged, this, [this, back, forward] {
        back->setEnabled(m_selection.canGoBack());
        forward->setEnabled(m_selection.canGoForward());
    });

    QMenu* go = menuBar()->addMenu(Tr::tr("&Go"));
    go->addActions({back, forward});
    go->addAction(Tr::tr("Next method"), Qt::Key_BracketRight, this,
                  [this] { m_outline->stepThroughMethods(1); });
    go->addAction(Tr::tr("Previous method"), Qt::Key_BracketLeft, this,
                  [this] { m_outline->stepThroughMethods(-1); });
    go->addSeparator();
    for (const Mode mode : allModes) {
        const QKeySequence key(Qt::Key_1 + static_cast<int>(mode));
        go->addAction(wording::modeTitle(mode), key, this,
                      [this, mode] { m_selection.selectMode(mode); });
    }
}

void MainWindow::connectRunner() {
    connect(&m_runner, &ReviewRunner::opened, this, &MainWindow::showOpened);
    connect(&m_runner, &ReviewRunner::progressed, m_header, &views::HeaderBar::showProgress);
    connect(&m_runner, &ReviewRunner::analysed, this, &MainWindow::showAnalysed);
    connect(&m_runner, &ReviewRunner::trustNeeded, this, [this](const QString& explanation) {
        interrupt({{.cause = Tr::tr("Do you trust this repository?"), .remedy = explanation}},
                  false, Tr::tr("Trust and analyse"), &MainWindow::trustAndRestart);
    });
    connect(&m_runner, &ReviewRunner::failed, this, [this](const Problem& problem) {
        interrupt({problem}, true, Tr::tr("Open repository…"), &MainWindow::chooseRepository);
    });
    connect(m_header, &views::HeaderBar::commitChosen, this, &MainWindow::chooseCommit);
    connect(m_header, &views::HeaderBar::cancelClicked, this, &MainWindow::cancel);
    connect(m_banner, &views::Banner::actionClicked, this, [this] {
        // A copy, because the action may put another in its place.
        const auto action = m_bannerAction;
        action(*this);
    });
    connect(&m_selection, &views::Selection::focusChanged, this, &MainWindow::analyseFocusedMethod);
}

void MainWindow::restart() {
    m_options.alsoAnalyse.clear();
    m_banner->hide();
    statusBar()->clearMessage();
    m_selection.showReport({}, true);
    m_header->showProgress({.stage = Tr::tr("Reading the commit")});
    m_runner.start(m_options, m_isTrusted);
}

void MainWindow::chooseRepository() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, Tr::tr("Open repository"), m_options.folder);
    if (!folder.isEmpty()) {
        // Trust that was given for one repository does not carry over to another.
        m_isTrusted = false;
        m_options.folder = folder;
        m_header->setHistory({});
        chooseCommit("HEAD");
    }
}

void MainWindow::chooseCommit(const QString& id) {
    m_options.revision = id;
    m_options.workTree = false;
    restart();
}

void MainWindow::cancel() {
    m_runner.cancel();
    interrupt({{.cause = Tr::tr("The analysis was cancelled."),
                .remedy = Tr::tr("What had finished is kept for the next time.")}},
              false, Tr::tr("Analyse again"), &MainWindow::restart);
}

void MainWindow::trustAndRestart() {
    try {
        review::trust::grant(git::Repository(m_options.folder));
        restart();
    } catch (const Failure& failure) {
        interrupt({failure.problem()}, true, Tr::tr("Try again"), &MainWindow::trustAndRestart);
    }
}

void MainWindow::showOpened(const Report& sourceOnly, const QList<Commit>& history,
                            const QString& root) {
    setWindowTitle(Tr::tr("%1 · %2 — Invar").arg(QDir(root).dirName(), wording::range(sourceOnly)));
    // If the branch moves on, the methods that are analysed later must still be of this review.
    if (!sourceOnly.isWorkTree) {
        const QString& oldId = sourceOnly.sides[Side::Old].id;
        m_options.revision =
            (oldId.isEmpty() ? oldId : oldId + "..") + sourceOnly.sides[Side::New].id;
    }
    m_header->setHistory(history);
    m_selection.showReport(sourceOnly, true);
}

void MainWindow::showAnalysed(const Report& report, bool isExtension) {
    m_header->hideProgress();
    if (!report.problems.isEmpty()) {
        interrupt(report.problems, true, Tr::tr("Try again"), &MainWindow::restart);
    } else if (!report.tests.isEmpty()) {
        const QString sandbox = report.wasSandboxed ? Tr::tr("The tests ran in the sandbox.")
                                                    : Tr::tr("The tests ran without a sandbox.");
        statusBar()->showMessage(wording::verdictDetail(report) + ' ' + sandbox);
    }
    if (!isExtension) {
        m_selection.showReport(report, false);
    } else if (report.problems.isEmpty()) {
        m_selection.extendReport(report);
    }
}

void MainWindow::analyseFocusedMethod() {
    const QString& id = m_selection.focus().method;
    if (!id.isEmpty() && m_selection.method() == nullptr && !m_options.alsoAnalyse.contains(id)) {
        m_options.alsoAnalyse.append(id);
        m_runner.extend(m_options);
    }
}

void MainWindow::interrupt(const QList<Problem>& problems, bool isError, const QString& label,
                           const std::function<void(MainWindow&)>& action) {
    m_header->hideProgress();
    m_bannerAction = action;
    m_banner->display(problems, isError ? views::theme::Tone::Bad : views::theme::Tone::Warning,
                      label);
}

} // namespace invar::app
