#include "views/invariants/proof_row.h"

#include "core/model/proof_wording.h"
#include "core/model/tr.h"
#include "views/common/widgets.h"

namespace invar::views {

ProofRow::ProofRow(const Context& context)
    : m_selection(context.selection), m_status(plainLabel("proofStatus", true)),
      m_button(pushButton("prove", Tr::tr("Prove"))),
      m_lists(new QCheckBox(Tr::tr("Show proofs"))) {
    m_lists->setObjectName("showProofs");
    m_lists->setChecked(true);
    // When it goes, the keys would pass to the hypothesis.
    m_button->setFocusPolicy(Qt::TabFocus);
    QVBoxLayout* column = paneLayout(this);
    column->addWidget(ruleLine());
    QHBoxLayout* row = addTitleRow(column);
    row->addWidget(m_status, 1);
    row->addWidget(m_button);
    row->addWidget(m_lists);
    connect(m_button, &QPushButton::clicked, context.actions[Action::Prove], &QAction::trigger);
    connect(&m_selection, &Selection::focusChanged, this, &ProofRow::showFocus);
    hide();
}

void ProofRow::showFocus() {
    const Method* method = m_selection.method();
    const bool hasProofs = method != nullptr && method->hasProofs();
    setVisible(hasProofs || m_selection.canProve());
    m_button->setVisible(!hasProofs);
    m_lists->setVisible(hasProofs);
    m_status->setText(hasProofs ? wording::proofSummary(*method)
                                : Tr::tr("True of the code, or only of the tests?"));
}

} // namespace invar::views
