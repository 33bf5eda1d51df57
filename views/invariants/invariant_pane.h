#pragma once

#include "views/common/row_list.h"
#include "views/common/tabs.h"

#include <QCheckBox>
#include <QLabel>

namespace invar::views {

/// The invariant diff of the focused method, under a tab for each mode.
class InvariantPane : public QWidget {
public:
    explicit InvariantPane(Selection& selection);

private:
    void showFocus();

    Selection& m_selection;
    Tabs* m_modes;
    QLabel* m_explanation;
    QCheckBox* m_showUnchanged = new QCheckBox;
    RowList* m_list;
};

} // namespace invar::views
