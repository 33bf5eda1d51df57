#include "views/header/header_bar.h"

#include "core/model/tr.h"
#include "core/model/wording.h"

#include <QToolButton>

namespace invar::views {
namespace {

using theme::Tone;

constexpr int commitCharacters = 58;
constexpr int barWidth = 140;

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->text());
    return button;
}

QString describe(const Commit& commit) {
    const QString date = QLocale().toString(commit.date, QLocale::ShortFormat);
    return commit.author + ", " + date + "\n\n" + commit.message;
}

QString messagesOf(const QList<Commit>& commits) {
    constexpr qsizetype mostShown = 8;
    QStringList messages;
    for (const Commit& commit : commits.mid(0, mostShown)) {
        messages.append(commits.size() == 1 ? describe(commit)
                                            : commit.shortId() + ' ' + commit.subject());
    }
    return messages.join('\n');
}

} // namespace

HeaderBar::HeaderBar(Selection& selection, QAction* back, QAction* forward)
    : m_selection(selection), m_progress(createProgress()) {
    fillBackground(this, theme::shade());
    m_commits->setObjectName("commits");
    m_commits->setAccessibleName(Tr::tr("Commit"));
    m_commits->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_commits->setFixedWidth(fontMetrics().horizontalAdvance('n') * commitCharacters);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 8, 12, 8);
    layout->addWidget(buttonFor(back));
    layout->addWidget(buttonFor(forward));
    layout->addWidget(m_commits);
    layout->addSpacing(8);
    layout->addWidget(m_verdict);
    layout->addWidget(m_neverRan);
    layout->addWidget(m_tests);
    layout->addStretch();
    layout->addWidget(m_progress);

    connect(m_commits, &QComboBox::activated, this, [this](int index) {
        if (const QString id = m_commits->itemData(index).toString(); !id.isEmpty()) {
            emit commitChosen(id);
        }
    });
    connect(&selection, &Selection::reportChanged, this, &HeaderBar::showReport);
}

void HeaderBar::setHistory(const QList<Commit>& history) {
    m_history = history;
    fillCommits();
}

void HeaderBar::showProgress(const run::Progress& progress) {
    const QString tests = " · " + Tr::tr("%n test(s) run", nullptr, progress.tests);
    m_stage->setText(progress.stage + (progress.tests > 0 ? tests : QString()));
    m_bar->setRange(0, progress.total);
    m_bar->setValue(progress.done);
    m_progress->show();
}

void HeaderBar::hideProgress() {
    m_progress->hide();
}

QWidget* HeaderBar::createProgress() {
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    cancel->setObjectName("cancel");
    connect(cancel, &QPushButton::clicked, this, &HeaderBar::cancelClicked);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(barWidth, 8);
    auto* progress = new QWidget(this);
    auto* layout = new QHBoxLayout(progress);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_stage);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);
    progress->hide();
    return progress;
}

void HeaderBar::showReport() {
    const Report& report = m_selection.report();
    const PerEnum<Verdict, Tone> tones{
        {Tone::Warning, Tone::Bad, Tone::Warning, Tone::Accent, Tone::Good}};
    const auto neverRan =
        static_cast<int>(std::ranges::count_if(report.methods, [](const Method& method) {
            return !method.isTest && !method.wasExecuted && method.code != CodeState::Unchanged;
        }));
    m_verdict->display(m_selection.isPending() ? QString() : wording::verdict(report),
                       tones[report.verdict]);
    m_verdict->setToolTip(plainToolTip(wording::verdictDetail(report)));
    m_neverRan->display(neverRan == 0 ? QString()
                                      : Tr::tr("%n changed method(s) never ran", nullptr, neverRan),
                        Tone::Warning);
    m_tests->display(report.tests.isEmpty() ? QString() : wording::testSummary(report),
                     Tone::Neutral);
    fillCommits();
}

/// The review at hand stands in its commit's place, or first if it is not one commit of the list.
void HeaderBar::fillCommits() {
    const Report& report = m_selection.report();
    m_commits->clear();
    for (const Commit& commit : std::as_const(m_history)) {
        m_commits->addItem(commit.shortId() + "   " + commit.subject(), commit.id);
        m_commits->setItemData(m_commits->count() - 1, plainToolTip(describe(commit)),
                               Qt::ToolTipRole);
    }
    int current = report.commits.size() == 1 ? m_commits->findData(report.sides[Side::New].id) : -1;
    if (current < 0 && !report.sides[Side::New].id.isEmpty()) {
        m_commits->insertItem(0, wording::range(report) + "   " + wording::subject(report));
        current = 0;
    }
    m_commits->setCurrentIndex(current);
    m_commits->setToolTip(plainToolTip(messagesOf(report.commits)));
}

} // namespace invar::views
