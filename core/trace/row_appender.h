#pragma once

#include "core/trace/sample_table.h"

#include <functional>

namespace invar::trace {

/// Fills a SampleTable row by row, and keeps only the distinct ones.
class RowAppender {
public:
    SampleTable table;

    VariableId addVariable(Variable variable);
    void put(VariableId variable, Cell cell) { m_pending.emplace_back(variable, cell); }
    /// Ends the row. Samples with equal cells and an equal group share one.
    RowId commit(quint64 group);

    /// Gives every column a cell for every row.
    void padColumns();
    /// Call it after the last row. It links each variable on exit to the one of its name on entry,
    /// as judged by the rows that have an exit, and returns which variables are worth keeping: one
    /// that no call changes needs no second column, unless it is a mutable field of the receiver.
    std::vector<bool> complete(const std::function<bool(RowId)>& hasExit);
    SampleTable take(const std::vector<bool>& isKept);

private:
    std::vector<std::pair<VariableId, Cell>> m_pending;
    ByHash<RowId> m_rows;
};

} // namespace invar::trace
