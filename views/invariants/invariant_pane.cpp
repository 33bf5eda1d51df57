#include "views/invariants/invariant_pane.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "views/common/widgets.h"
#include "views/invariants/invariant_rows.h"

namespace invar::views {
namespace {

QStringList modeTitles() {
    QStringList titles;
    for (const Mode mode : allModes) {
        titles.append(wording::modeTitle(mode));
    }
    return titles;
}

} // namespace

InvariantPane::InvariantPane(const Context& context)
    : Pane("invariantPane", Tr::tr("Invariants")), m_selection(context.selection),
      m_modes(new Tabs("modes", modeTitles())), m_explanation(plainLabel("modeExplanation", true)),
      m_list(new RowList("invariants", Tr::tr("Invariants"))), m_search(new SearchRow(context)),
      m_proofs(new ProofRow(context)), m_hypothesis(new HypothesisBox(context)) {
    m_modes->setAccessibleName(Tr::tr("Mode"));
    m_modes->reserveBadges();
    m_showUnchanged->setObjectName("showUnchanged");
    titleRow()->setContentsMargins(5, 0, 0, 0);
    titleRow()->addWidget(m_modes);
    QHBoxLayout* switches = addTitleRow(body());
    switches->addWidget(m_explanation, 1);
    switches->addWidget(m_showUnchanged);
    body()->addWidget(m_list, 1);
    body()->addWidget(m_search);
    body()->addWidget(m_proofs);
    body()->addWidget(ruleLine());
    body()->addWidget(m_hypothesis);
    setFocusProxy(m_list);

    for (const Mode mode : allModes) {
        const auto action =
            static_cast<Action>(static_cast<int>(Action::ModeCommit) + static_cast<int>(mode));
        context.actions.on(action, this, [this, mode] { m_selection.selectMode(mode); });
        m_modes->setTabToolTip(
            static_cast<int>(mode),
            plainToolTip(wording::modeTitle(mode) + ": " + wording::modeExplanation(mode)));
    }
    context.actions.on(Action::Hypothesis, this, [this] {
        show();
        raise();
        m_hypothesis->setFocus();
    });
    connect(m_modes, &QTabBar::currentChanged, this,
            [this](int index) { m_selection.selectMode(allModes.at(index)); });
    connect(m_list, &RowList::chosen, &m_selection, &Selection::setFocus);
    connect(m_showUnchanged, &QCheckBox::toggled, this, &InvariantPane::showFocus);
    connect(&m_search->evidenceSwitch(), &QCheckBox::toggled, this, &InvariantPane::showFocus);
    connect(&m_proofs->listSwitch(), &QCheckBox::toggled, this, &InvariantPane::showFocus);
    connect(&m_selection, &Selection::focusChanged, this, &InvariantPane::showFocus);
    connect(&m_selection, &Selection::answerChanged, this, [this] {
        showFocus();
        m_list->scrollToTop();
    });
}

void InvariantPane::showFocus() {
    const Focus& focus = m_selection.focus();
    const Method* method = m_selection.method();
    for (const Mode mode : allModes) {
        m_modes->setBadge(static_cast<int>(mode),
                          method == nullptr ? 0 : method->modes[mode].rowCount());
    }
    m_modes->setCurrentIndex(static_cast<int>(focus.mode));
    m_explanation->setText(wording::modeExplanation(focus.mode));
    const auto unchanged =
        method == nullptr ? 0
                          : static_cast<int>(unchangedInvariants(method->modes[focus.mode]).size());
    m_showUnchanged->setText(Tr::tr("Show %n unchanged", nullptr, unchanged));
    m_showUnchanged->setVisible(unchanged > 0);
    const QList<Row> broken =
        m_search->evidenceSwitch().isChecked() ? brokenInvariantRows(m_selection) : QList<Row>();
    m_list->setRows(m_hypothesis->answerRows() + broken
                    + invariantRows(m_selection, m_showUnchanged->isChecked(),
                                    m_proofs->listSwitch().isChecked()));
    if (m_shownMethod != focus.method) {
        m_shownMethod = focus.method;
        m_list->scrollToTop();
    }
    m_list->highlight([&](const Focus& target) {
        return target.change == focus.change && target.invariant == focus.invariant
               && target.counterexample == focus.counterexample;
    });
}

} // namespace invar::views
