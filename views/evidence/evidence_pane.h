#pragma once

#include "views/common/row_list.h"
#include "views/common/tabs.h"
#include "views/evidence/witness_model.h"

#include <QLabel>
#include <QTableView>

namespace invar::views {

/// The call behind the focused change or finding, its stack, and what the analysis did not see.
class EvidencePane : public QWidget {
public:
    explicit EvidencePane(Selection& selection);

private:
    QWidget* createWitnessPage();
    void showLimits();
    void showFocus();
    void showEvidence(const QString& test, const QString& explanation, const Witness& witness = {});

    Selection& m_selection;
    Tabs* m_tabs;
    QLabel* m_test;
    QLabel* m_explanation;
    WitnessModel* m_values;
    QTableView* m_table = new QTableView;
    RowList* m_stack;
    RowList* m_limits;
};

} // namespace invar::views
