#include "views/header/header_bar.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"

#include <QEvent>

namespace invar::views {
namespace {

using theme::Tone;

constexpr int commitCharacters = 52;
constexpr int goToCharacters = 22;
constexpr int barWidth = 90;
constexpr int chipGap = 6;

QString toolTipOf(const QList<Commit>& commits) {
    constexpr qsizetype mostShown = 8;
    constexpr qsizetype longestMessage = 1200;
    QStringList messages;
    for (const Commit& commit : commits.mid(0, mostShown)) {
        messages.append(commits.size() == 1
                            ? commit.author + "\n\n" + commit.message.left(longestMessage)
                            : commit.shortId() + ' ' + commit.subject());
    }
    return plainToolTip(messages.join('\n'));
}

/// How many tests a class has is known only once it has run.
QString describeProgress(const run::Progress& progress) {
    if (progress.tests == 0) {
        return progress.stage;
    }
    const QString rest = progress.timeLeft
                             ? wording::timeLeft(*progress.timeLeft)
                             : Tr::tr("class %1 of %2").arg(progress.done).arg(progress.total);
    return progress.stage + " · " + Tr::tr("%n test(s) run", nullptr, progress.tests) + " · "
           + rest;
}

} // namespace

HeaderBar::HeaderBar(const Context& context)
    : m_selection(context.selection),
      m_commit(new FieldButton("commit", context.actions[Action::ChooseCommit], commitCharacters)),
      m_progress(createProgress()),
      m_goTo(new FieldButton("goToMethod", context.actions[Action::GoToMethod], goToCharacters)) {
    fillBackground(this, theme::shade());
    const Actions& actions = context.actions;
    m_goTo->setParts({}, actions[Action::GoToMethod]->text(),
                     keyText(actions[Action::GoToMethod]->shortcut()));
    QPushButton* exportButton = primaryButton("export", actions[Action::Export]->text());
    auto* chips = new QHBoxLayout(m_chips);
    chips->setContentsMargins({});
    chips->setSpacing(chipGap);
    chips->setSizeConstraint(QLayout::SetNoConstraint);
    for (Chip* chip : {m_verdict, m_neverRan, m_tests}) {
        chips->addWidget(chip);
    }
    chips->addStretch();
    m_chips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_chips->installEventFilter(this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 12, 6);
    layout->setSpacing(8);
    layout->addWidget(flatButton("back", "←", actions[Action::Back]));
    layout->addWidget(flatButton("forward", "→", actions[Action::Forward]));
    layout->addWidget(m_commit);
    layout->addWidget(m_chips, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_goTo);
    layout->addWidget(exportButton);

    connect(exportButton, &QPushButton::clicked, actions[Action::Export], &QAction::trigger);
    connect(&m_selection, &Selection::reportChanged, this, &HeaderBar::showReport);
}

void HeaderBar::showProgress(const std::optional<run::Progress>& progress) {
    m_progress->setVisible(progress.has_value());
    m_goTo->setVisible(!progress);
    if (progress) {
        m_stage->setText(describeProgress(*progress));
        m_bar->setRange(0, progress->total);
        m_bar->setValue(progress->done);
    }
}

bool HeaderBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        m_commit->updateGeometry();
        fitChips();
    }
    return false;
}

QWidget* HeaderBar::createProgress() {
    QPushButton* cancel = pushButton("cancel", Tr::tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &HeaderBar::cancelClicked);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(Tr::tr("Progress"));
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
    const auto neverRan =
        static_cast<int>(std::ranges::count_if(report.methods, [](const Method& method) {
            return !method.isTest && !method.wasExecuted && method.code != CodeState::Unchanged;
        }));
    const bool isOpen = !report.sides[Side::New].id.isEmpty();
    m_commit->setParts(isOpen ? wording::range(report) : QString(),
                       isOpen ? wording::subject(report) : Tr::tr("Choose commit…"), "▾");
    m_commit->setToolTip(toolTipOf(report.commits));
    m_verdict->display(m_selection.isPending() || !isOpen ? QString() : wording::verdict(report),
                       report.extent.isWhole() || report.verdict == Verdict::BehaviourChanged
                           ? theme::toneOf(report.verdict)
                           : Tone::Warning);
    m_verdict->setToolTip(plainToolTip(wording::verdictDetail(report)));
    m_neverRan->display(neverRan == 0 || !report.extent.isWhole()
                            ? QString()
                            : Tr::tr("%n changed method(s) never ran", nullptr, neverRan),
                        Tone::Warning);
    m_tests->display(report.tests.isEmpty() ? QString() : wording::testSummary(report),
                     Tone::Neutral);
    m_chips->setMinimumWidth(m_verdict->text().isEmpty() ? 0 : m_verdict->sizeHint().width());
    fitChips();
}

void HeaderBar::fitChips() {
    int room = m_chips->width() - m_verdict->sizeHint().width();
    for (Chip* chip : {m_neverRan, m_tests}) {
        const int needed = chip->text().isEmpty() ? 0 : chip->sizeHint().width() + chipGap;
        chip->setVisible(needed > 0 && needed <= room);
        room -= needed;
    }
}

} // namespace invar::views
