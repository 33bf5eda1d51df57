#pragma once

#include "views/context.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace invar::views {

/// Offers to prove the invariants of the focused method, and then tells what came of it.
class ProofRow : public QWidget {
public:
    explicit ProofRow(const Context& context);

    /// On, all invariants are listed by what came of their proofs.
    QCheckBox& listSwitch() const { return *m_lists; }

private:
    void showFocus();

    const Selection& m_selection;
    QLabel* m_status;
    QPushButton* m_button;
    QCheckBox* m_lists;
};

} // namespace invar::views
