#include "core/infer/slice.h"

#include "core/infer/comparability.h"

#include <algorithm>
#include <cmath>

namespace invar::infer {
namespace {

/// Inputs lead, so that outputs are described in their terms.
auto leadingOrder(const Variable& variable) {
    const bool isOutcome = variable.origin == Variable::Origin::Result
                           || variable.origin == Variable::Origin::Exception;
    return std::tuple(isOutcome, variable.moment == Variable::Moment::Exit, variable.depth,
                      variable.origin, variable.name, variable.type);
}

std::vector<std::pair<Cell, int>> countRuns(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    std::vector<std::pair<Cell, int>> counts;
    for (const Cell cell : cells) {
        if (counts.empty() || counts.back().first != cell) {
            counts.emplace_back(cell, 0);
        }
        ++counts.back().second;
    }
    return counts;
}

bool hasUnknownIdentity(const Variable& variable, const Summary& summary) {
    return variable.type == CellType::Reference && !variable.isSequence()
           && summary.values.front().first == trace::someObject;
}

} // namespace

Slice::Slice(const SampleTable& table, const Rows& rows, const std::vector<VariableId>& variables,
             double confidence)
    : m_table(table), m_rows(rows), m_confidence(confidence), m_summaries(table.variables.size()) {
    std::vector<VariableId> ordered = variables;
    std::ranges::sort(ordered, {}, [&](VariableId id) { return leadingOrder(variable(id)); });
    for (const VariableId id : ordered) {
        m_summaries[id] = summarise(id);
        if (summary(id).rows == 0) {
            continue;
        }
        const VariableId original = variable(id).original;
        const auto leader =
            std::ranges::find_if(m_leaders, [&](VariableId other) { return follows(id, other); });
        if (original != trace::noVariable && haveEqualColumns(id, original)) {
            m_followers.emplace_back(id, original);
        } else if (leader != m_leaders.end()) {
            m_followers.emplace_back(id, *leader);
        } else {
            m_leaders.push_back(id);
        }
    }
    formPairs();
}

bool Slice::justifies(int samples, double chance) const {
    return 1 - std::pow(chance, samples) >= m_confidence;
}

Summary Slice::summarise(VariableId id) const {
    std::vector<Cell> cells;
    for (const RowId row : m_rows) {
        if (m_table.has(id, row)) {
            cells.push_back(m_table.cell(id, row));
        }
    }
    Summary result{.rows = static_cast<int>(cells.size()), .total = static_cast<int>(cells.size())};
    result.values = countRuns(std::move(cells));
    result.isConstant = result.values.size() <= 1;
    if (variable(id).isSequence()) {
        std::vector<Cell> elements;
        for (const auto& [sequence, count] : result.values) {
            const std::vector<Cell>& content = m_table.sequence(sequence);
            elements.insert(elements.end(), content.begin(), content.end());
        }
        result.total = static_cast<int>(elements.size());
        result.values = countRuns(std::move(elements));
    }
    return result;
}

/// Constants are equal by accident. Identities are numbered anew in each call, so two references
/// are equal on purpose even where their cells never vary.
bool Slice::follows(VariableId id, VariableId leader) const {
    const Variable& own = variable(id);
    if (!areComparable(own, variable(leader)) || summary(id).rows != summary(leader).rows) {
        return false;
    }
    const bool isIdentity = own.type == CellType::Reference && !own.isSequence();
    if (isIdentity ? hasUnknownIdentity(own, summary(id)) || summary(id).values.back().first == 0
                   : summary(id).isConstant) {
        return false;
    }
    return haveEqualColumns(id, leader);
}

bool Slice::haveEqualColumns(VariableId first, VariableId second) const {
    return std::ranges::all_of(m_rows, [&](RowId row) {
        return m_table.has(first, row) == m_table.has(second, row)
               && m_table.cell(first, row) == m_table.cell(second, row);
    });
}

void Slice::formPairs() {
    for (auto later = m_leaders.begin(); later != m_leaders.end(); ++later) {
        for (auto earlier = m_leaders.begin(); earlier != later; ++earlier) {
            if (!summary(*later).isConstant && !summary(*earlier).isConstant
                && areComparable(variable(*later), variable(*earlier))) {
                m_pairs.emplace_back(*later, *earlier);
            }
        }
    }
}

} // namespace invar::infer
