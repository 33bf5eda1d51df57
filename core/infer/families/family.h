#pragma once

#include "core/infer/invariant.h"
#include "core/infer/slice.h"

#include <set>

/// A family is one shape of invariant. It proposes the formulas that hold on all rows of a slice,
/// and that enough rows support.
namespace invar::infer {

class Proposals {
public:
    explicit Proposals(const SampleTable& table) : m_table(table) {}

    /// The weight, from 0 to about 30, is how telling formulas of its kind are.
    void add(Expression formula, int weight);
    const Invariants& all() const { return m_all; }

    /// An equation ties the two together, so that lesser relations between them are no news.
    void explain(const Term& first, const Term& second);
    bool isExplained(const Term& first, const Term& second) const;
    /// An equation gives its value.
    void determine(const Term& term) { m_determined.insert(&term); }
    bool isDetermined(const Term& term) const { return m_determined.contains(&term); }

private:
    const SampleTable& m_table;
    Invariants m_all;
    std::set<std::pair<const Term*, const Term*>> m_explained;
    std::set<const Term*> m_determined;
};

/// With the sides as a reader expects them: the result first, a size last.
Expression comparisonOf(const Term& first, Ordering ordering, const Term& second);

/// Those between the followers and their leaders. All other families speak of leaders only.
Invariants proposeEqualities(const Slice& slice);
Invariants proposeForLeaders(const Slice& slice);

void proposeAggregates(const Slice& slice, Proposals& found);
void proposeBounds(const Slice& slice, Proposals& found);
void proposeComparisons(const Slice& slice, Proposals& found);
void proposeDivisibility(const Slice& slice, Proposals& found);
void proposeFunctions(const Slice& slice, Proposals& found);
void proposeLines(const Slice& slice, Proposals& found);
void proposeMembership(const Slice& slice, Proposals& found);
void proposeModuli(const Slice& slice, Proposals& found);
void proposeNullness(const Slice& slice, Proposals& found);
void proposeOneOf(const Slice& slice, Proposals& found);
void proposeParts(const Slice& slice, Proposals& found);
void proposePlanes(const Slice& slice, Proposals& found);
void proposeSequenceOrders(const Slice& slice, Proposals& found);
void proposeSequencePairs(const Slice& slice, Proposals& found);
void proposeTextRelations(const Slice& slice, Proposals& found);
void proposeTextPatterns(const Slice& slice, Proposals& found);

/// Counts distinct values, up to the few that a justification asks for.
class Variety {
public:
    static constexpr qsizetype most = 8;

    void add(Cell cell) {
        if (m_cells.size() < most && !m_cells.contains(cell)) {
            m_cells.append(cell);
        }
    }
    qsizetype count() const { return m_cells.size(); }

private:
    QVarLengthArray<Cell, most> m_cells;
};

} // namespace invar::infer
