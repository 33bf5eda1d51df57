#pragma once

#include "views/common/row_list.h"

namespace invar::views {

class OutlinePane : public RowList {
public:
    explicit OutlinePane(Selection& selection);

    /// Moves the focus so many methods down the outline, or up.
    void stepThroughMethods(int step);

private:
    void showFocus();

    Selection& m_selection;
    /// The mode that the rows were made for. Empty if they are out of date.
    std::optional<Mode> m_shownMode;
};

} // namespace invar::views
