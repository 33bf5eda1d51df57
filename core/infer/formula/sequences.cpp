#include "core/infer/formula/sequences.h"

#include <algorithm>

namespace invar::infer {

int neighbourOutcomes(const Sequence& sequence, CellType type, const trace::ValuePool& pool) {
    int outcomes = 0;
    for (qsizetype i = 1; i < sequence.size(); ++i) {
        outcomes |= compareCells(type, sequence.elements[i - 1], sequence.elements[i], pool);
    }
    return outcomes;
}

int lexicalOutcome(const Sequence& first, const Sequence& second, CellType type,
                   const trace::ValuePool& pool) {
    const auto [left, right] = std::ranges::mismatch(first.elements, second.elements);
    if (left == first.elements.end() || right == second.elements.end()) {
        return outcomeOf(first.size(), second.size());
    }
    return compareCells(type, *left, *right, pool);
}

bool contains(const Sequence& sequence, Cell element, CellType type) {
    const auto rankOf = [&](Cell cell) {
        return type == CellType::Real ? trace::rankOfReal(cell) : cell;
    };
    return std::ranges::binary_search(sequence.counts, rankOf(element), {},
                                      [&](const auto& entry) { return rankOf(entry.first); });
}

bool isSubset(const Sequence& part, const Sequence& whole, CellType type) {
    return std::ranges::all_of(
        part.counts, [&](const auto& entry) { return contains(whole, entry.first, type); });
}

bool startsWith(const Sequence& whole, const Sequence& beginning) {
    return std::ranges::mismatch(beginning.elements, whole.elements).in1
           == beginning.elements.end();
}

bool areEqualExcept(const Sequence& first, const Sequence& second, qsizetype index) {
    const auto left = first.elements.begin();
    const auto right = second.elements.begin();
    return first.size() == second.size() && std::equal(left, left + index, right)
           && std::equal(left + index + 1, first.elements.end(), right + index + 1);
}

} // namespace invar::infer
