#include "views/header/stack_bar.h"

#include "core/model/tr.h"
#include "core/model/work_wording.h"
#include "views/common/widgets.h"

namespace invar::views {
namespace {

constexpr int charactersOfTab = 22;

QString signOf(const StackEntry& entry) {
    if (const std::optional<run::Progress>& progress = entry.progress) {
        return progress->total == 0 ? "…"
                                    : QString::number(100 * progress->done / progress->total) + '%';
    }
    const PerEnum<Verdict, QString> signs{{"✗", "●", "○", "+", "✓"}};
    return entry.verdict ? signs[*entry.verdict] : "·";
}

QString stateOf(const StackEntry& entry) {
    if (entry.progress) {
        return entry.progress->stage;
    }
    return entry.verdict ? wording::shortVerdict(*entry.verdict) : Tr::tr("waiting");
}

QString titleOf(const StackEntry& entry) {
    return entry.commit.id.isEmpty() ? Tr::tr("Whole branch") : entry.commit.subject();
}

} // namespace

StackBar::StackBar(const Actions& actions) : m_pause(flatButton("pauseQueue", {})) {
    setObjectName("stack");
    fillBackground(this, theme::shade());
    m_tabs->setObjectName("stackTabs");
    m_tabs->setAccessibleName(Tr::tr("Commits"));
    m_tabs->setDocumentMode(true);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(true);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 12, 0);
    row->setSpacing(8);
    row->addWidget(flatButton("previousCommit", "‹", actions[Action::PreviousCommit]));
    row->addWidget(flatButton("nextCommit", "›", actions[Action::NextCommit]));
    row->addWidget(m_tabs, 1);
    row->addWidget(m_pause);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(ruleLine());
    hide();

    actions.on(Action::PreviousCommit, this, [this] { step(-1); });
    actions.on(Action::NextCommit, this, [this] { step(1); });
    connect(m_tabs, &QTabBar::currentChanged, this, &StackBar::chosen);
    connect(m_pause, &QToolButton::clicked, this, &StackBar::pauseClicked);
}

void StackBar::display(const QList<StackEntry>& entries, int current, bool isPaused) {
    const QSignalBlocker blocker(m_tabs);
    while (m_tabs->count() > entries.size()) {
        m_tabs->removeTab(m_tabs->count() - 1);
    }
    const int room = charactersOfTab * fontMetrics().horizontalAdvance('n');
    for (int index = 0; index < entries.size(); ++index) {
        const StackEntry& entry = entries[index];
        QString text =
            signOf(entry) + "  " + fontMetrics().elidedText(titleOf(entry), Qt::ElideRight, room);
        // A single one would mark a shortcut.
        text.replace('&', "&&");
        if (index == m_tabs->count()) {
            m_tabs->addTab(text);
        } else if (m_tabs->tabText(index) != text) {
            m_tabs->setTabText(index, text);
        }
        m_tabs->setTabTextColor(index, entry.verdict ? theme::ink(theme::toneOf(*entry.verdict))
                                                     : theme::faintText());
        m_tabs->setTabToolTip(
            index, plainToolTip(QString(entry.commit.shortId() + ' ' + titleOf(entry)).trimmed()
                                + '\n' + stateOf(entry)));
    }
    m_tabs->setCurrentIndex(current);
    m_pause->setText(isPaused ? Tr::tr("Go on") : Tr::tr("Pause"));
    m_pause->setVisible(
        std::ranges::any_of(entries, [](const StackEntry& entry) { return !entry.verdict; }));
    setVisible(!entries.isEmpty());
}

void StackBar::step(int by) {
    if (const int next = m_tabs->currentIndex() + by; next >= 0 && next < m_tabs->count()) {
        m_tabs->setCurrentIndex(next);
    }
}

} // namespace invar::views
