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

InvariantPane::InvariantPane(Selection& selection)
    : m_selection(selection), m_modes(new Tabs("modes", modeTitles())),
      m_explanation(new ElidedLabel("modeExplanation", true)),
      m_list(new RowList("invariants", Tr::tr("Invariants"))) {
    m_modes->setAccessibleName(Tr::tr("Mode"));
    m_showUnchanged->setObjectName("showUnchanged");
    QVBoxLayout* layout = paneLayout(this);
    QHBoxLayout* tabRow = addTitleRow(layout);
    tabRow->setContentsMargins(5, 0, 0, 0);
    tabRow->addWidget(m_modes);
    layout->addWidget(ruleLine());
    QHBoxLayout* titleRow = addTitleRow(layout);
    titleRow->addWidget(m_explanation, 1);
    titleRow->addWidget(m_showUnchanged);
    layout->addWidget(m_list);

    connect(m_modes, &QTabBar::currentChanged, this,
            [this](int index) { m_selection.selectMode(allModes.at(index)); });
    connect(m_list, &RowList::chosen, &selection, &Selection::setFocus);
    connect(m_showUnchanged, &QCheckBox::toggled, this, &InvariantPane::showFocus);
    connect(&selection, &Selection::focusChanged, this, &InvariantPane::showFocus);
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
    m_list->setRows(invariantRows(m_selection, m_showUnchanged->isChecked()));
    m_list->highlight([&](const Focus& target) { return target.change == focus.change; });
}

} // namespace invar::views
