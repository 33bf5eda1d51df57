#include "views/start/start_page.h"

#include "core/model/tr.h"
#include "views/common/widgets.h"
#include "views/common/window_memory.h"

#include <QDir>

namespace invar::views {

StartPage::StartPage(const Actions& actions)
    : m_problem(plainLabel("startProblem")), m_recent(new RowList("recent", Tr::tr("Recent"))) {
    constexpr int columnWidth = 600;
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/icons/invar.png").pixmap(48));
    auto* title = new QHBoxLayout;
    title->addWidget(icon);
    title->addWidget(headingLabel("Invar", 2.4), 1);
    QLabel* purpose = plainLabel("purpose");
    purpose->setText(Tr::tr("A text diff shows what was typed. Invar runs the tests of both "
                            "versions, and shows what the code now does."));
    QPushButton* repository =
        primaryButton("openRepository", actions[Action::OpenRepository]->text());
    QPushButton* saved = pushButton("openSavedReview", actions[Action::OpenSavedReview]->text());
    QPushButton* demo = pushButton("tryDemo", Tr::tr("Try the demo"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {repository, saved, demo}) {
        button->setMinimumHeight(fontMetrics().height() + 18);
        button->setAutoDefault(true);
        buttons->addWidget(button);
    }
    QLabel* hint = plainLabel("dropHint", true);
    hint->setText(Tr::tr("You can also drop a repository or a saved review on this window."));
    fillBackground(m_problem, theme::wash(theme::Tone::Bad));
    m_problem->setContentsMargins(12, 8, 12, 8);

    auto* column = new QWidget;
    column->setFixedWidth(columnWidth);
    auto* parts = new QVBoxLayout(column);
    parts->setSpacing(14);
    parts->addLayout(title);
    parts->addWidget(purpose);
    parts->addLayout(buttons);
    parts->addWidget(hint);
    parts->addWidget(m_problem);
    parts->addWidget(m_recent, 1);
    QVBoxLayout* layout = paneLayout(this);
    layout->addStretch(1);
    layout->addWidget(column, 6, Qt::AlignHCenter);
    setFocusProxy(repository);

    connect(repository, &QPushButton::clicked, actions[Action::OpenRepository], &QAction::trigger);
    connect(saved, &QPushButton::clicked, actions[Action::OpenSavedReview], &QAction::trigger);
    connect(demo, &QPushButton::clicked, this, &StartPage::demoChosen);
}

void StartPage::showProblem(const Problem& problem) {
    // The remedy for a folder that is no repository speaks of the command line.
    m_problem->setText(problem.stage == "repository"
                           ? problem.cause
                           : QString(problem.cause + ' ' + problem.remedy));
    m_problem->show();
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    m_problem->hide();
    QList<Row> rows;
    for (const QString& path : memory::recentPaths()) {
        const QFileInfo entry(path);
        rows.append({.title = entry.fileName(),
                     .detail = entry.path(),
                     .badge = entry.isDir() ? QString() : Tr::tr("saved review"),
                     .action = [this, path] { emit pathChosen(path); }});
    }
    m_recent->setRows(rows.isEmpty() ? rows
                                     : QList<Row>{{Row::Style::Section, Tr::tr("Recent")}} + rows);
}

} // namespace invar::views
