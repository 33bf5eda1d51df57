#pragma once

#include "views/common/pane.h"
#include "views/common/row_list.h"
#include "views/common/tabs.h"
#include "views/invariants/hypothesis_box.h"
#include "views/invariants/proof_row.h"
#include "views/invariants/search_row.h"

#include <QCheckBox>

namespace invar::views {

/// The invariant diff of the focused method, under a tab for each mode, and the hypothesis on it.
class InvariantPane : public Pane {
public:
    explicit InvariantPane(const Context& context);

private:
    void showFocus();

    Selection& m_selection;
    Tabs* m_modes;
    QLabel* m_explanation;
    QCheckBox* m_showUnchanged = new QCheckBox;
    RowList* m_list;
    SearchRow* m_search;
    ProofRow* m_proofs;
    HypothesisBox* m_hypothesis;
    QString m_shownMethod;
};

} // namespace invar::views
