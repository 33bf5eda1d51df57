#include "core/infer/families/family.h"

#include "core/infer/interest.h"

namespace invar::infer {

void Proposals::add(Expression formula, int weight) {
    const int interest = weight + interestOfVariables(formula, m_table);
    m_all.push_back({std::move(formula), interest});
}

void Proposals::explain(const Term& first, const Term& second) {
    m_explained.emplace(&first, &second);
    m_explained.emplace(&second, &first);
}

bool Proposals::isExplained(const Term& first, const Term& second) const {
    return m_explained.contains({&first, &second});
}

Expression comparisonOf(const Term& first, Ordering ordering, const Term& second) {
    const auto placeOf = [](const Term& term) {
        return std::tuple(term.isSequence(), term.isResult(), term.isOutput,
                          !term.isClassConstant(), !term.isSize());
    };
    return placeOf(first) < placeOf(second)
               ? related(second.expression, mirrored(ordering), first.expression)
               : related(first.expression, ordering, second.expression);
}

Invariants proposeForLeaders(const Slice& slice) {
    // Equations go first, as they explain much of what the others would find.
    static constexpr std::array families{
        proposeLines,      proposePlanes,       proposeAggregates,     proposeTextRelations,
        proposeFunctions,  proposeDivisibility, proposeSequencePairs,  proposeComparisons,
        proposeMembership, proposeParts,        proposeNullness,       proposeOneOf,
        proposeBounds,     proposeModuli,       proposeSequenceOrders, proposeTextPatterns};
    Proposals found(slice.table());
    for (const auto propose : families) {
        propose(slice, found);
    }
    return found.all();
}

} // namespace invar::infer
