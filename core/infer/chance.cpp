#include "core/infer/chance.h"

#include <algorithm>

namespace invar::infer {

double chanceOf(const Term& left, Ordering ordering, const Term& right,
                const trace::ValuePool& pool) {
    // Whether texts are equal can be told from their ids, without sorting them.
    const bool isByCell = trace::isPooledText(left.type()) && !isInequality(ordering);
    const CellType type = isByCell ? CellType::Integer : left.type();
    const auto inOrder = [&](const Histogram& values) {
        const bool isSorted = isByCell ? std::ranges::is_sorted(values) : type != CellType::Text;
        return isSorted ? values : sorted(values, type, pool);
    };
    const Histogram others = inOrder(right.summary.values);
    auto other = others.begin();
    double othersBelow = 0;
    double greater = 0;
    double equal = 0;
    for (const auto& [cell, count] : inOrder(left.summary.values)) {
        for (; other != others.end() && precedes(type, other->first, cell, pool); ++other) {
            othersBelow += static_cast<double>(other->second);
        }
        greater += static_cast<double>(count) * othersBelow;
        if (other != others.end() && other->first == cell) {
            equal += static_cast<double>(count) * static_cast<double>(other->second);
        }
    }
    const double all =
        static_cast<double>(left.summary.total) * static_cast<double>(right.summary.total);
    const double allowed = (allows(ordering, outcome::less) ? all - greater - equal : 0)
                           + (allows(ordering, outcome::equal) ? equal : 0)
                           + (allows(ordering, outcome::greater) ? greater : 0);
    return all == 0 ? 1 : std::max(allowed / all, 0.5);
}

double chanceOfAgreeing(const Histogram& values) {
    double total = 0;
    double squares = 0;
    for (const auto& [cell, count] : values) {
        total += static_cast<double>(count);
        squares += static_cast<double>(count) * static_cast<double>(count);
    }
    return total == 0 ? 1 : squares / (total * total);
}

} // namespace invar::infer
