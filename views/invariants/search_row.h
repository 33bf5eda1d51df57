#pragma once

#include "views/context.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace invar::views {

/// Offers to generate calls for the focused method, and then tells what came of them.
class SearchRow : public QWidget {
public:
    explicit SearchRow(const Context& context);

    /// On, invariants show the generated calls that break them.
    QCheckBox& evidenceSwitch() const { return *m_evidence; }

private:
    void showFocus();

    const Selection& m_selection;
    QLabel* m_status;
    QPushButton* m_button;
    QCheckBox* m_evidence = new QCheckBox;
};

} // namespace invar::views
