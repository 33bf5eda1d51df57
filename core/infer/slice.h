#pragma once

#include "core/infer/invariant.h"

namespace invar::infer {

/// What one variable did in a slice. For a sequence, this is about all its elements.
struct Summary {
    /// The rows in which the variable has a value.
    int rows = 0;
    /// Its distinct values with their counts, in the order of their cells.
    std::vector<std::pair<Cell, int>> values;
    /// The number of values, with repeats.
    int total = 0;
    /// The same cell, and for a sequence the same sequence, in every row that has one.
    bool isConstant = true;
};

/// Some rows of a table, prepared for the families: equal variables are collapsed to one leader,
/// so that nothing is said twice, and pairs are formed only where they can mean something.
class Slice {
public:
    Slice(const SampleTable& table, const Rows& rows, const std::vector<VariableId>& variables,
          double confidence);

    const SampleTable& table() const { return m_table; }
    const Rows& rows() const { return m_rows; }
    const Variable& variable(VariableId id) const { return m_table.variables[id]; }
    const Summary& summary(VariableId id) const { return m_summaries[id]; }

    const std::vector<VariableId>& leaders() const { return m_leaders; }
    /// Each other variable, with the leader that it equals in every row.
    const std::vector<std::pair<VariableId, VariableId>>& followers() const { return m_followers; }
    /// Comparable leaders that vary. The first is the one that the method computes, if either is.
    const std::vector<std::pair<VariableId, VariableId>>& pairs() const { return m_pairs; }

    /// Whether that many samples rule out chance, if each would agree with this probability.
    bool justifies(int samples, double chance) const;

    /// Visits the rows in which both have a value, until the visitor returns false.
    template <typename Visit>
    void forEachPair(VariableId first, VariableId second, Visit visit) const {
        const trace::Column& left = m_table.columns[first];
        const trace::Column& right = m_table.columns[second];
        for (const RowId row : m_rows) {
            if (left.present[row] != 0 && right.present[row] != 0
                && !visit(left.cells[row], right.cells[row])) {
                return;
            }
        }
    }

private:
    Summary summarise(VariableId id) const;
    bool follows(VariableId id, VariableId leader) const;
    bool haveEqualColumns(VariableId first, VariableId second) const;
    void formPairs();

    const SampleTable& m_table;
    const Rows& m_rows;
    double m_confidence;
    std::vector<Summary> m_summaries;
    std::vector<VariableId> m_leaders;
    std::vector<std::pair<VariableId, VariableId>> m_followers;
    std::vector<std::pair<VariableId, VariableId>> m_pairs;
};

} // namespace invar::infer
