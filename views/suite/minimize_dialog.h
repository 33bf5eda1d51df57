#pragma once

#include "core/model/minimization.h"
#include "views/suite/subset_view.h"
#include "views/suite/task_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace invar::views {

/// Asks what a smaller suite must keep, and shows the best.
class MinimizeDialog : public TaskDialog {
public:
    MinimizeDialog(QWidget* parent, const review::Options& options);

private:
    QLayout* keptRow();
    QLayout* figuresRow();
    /// Throws a Failure.
    Criteria criteria() const;
    void minimize();

    QCheckBox* m_statements = new QCheckBox;
    QCheckBox* m_branches = new QCheckBox;
    QCheckBox* m_invariants = new QCheckBox;
    QDoubleSpinBox* m_budget = new QDoubleSpinBox;
    QComboBox* m_preferences = new QComboBox;
    QLineEdit* m_figures = new QLineEdit;
    SubsetView* m_result = new SubsetView;
};

} // namespace invar::views
