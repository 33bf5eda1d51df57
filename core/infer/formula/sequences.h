#pragma once

#include "core/infer/formula/ordering.h"

/// Properties of whole sequences. Two elements are the same if their cells are.
namespace invar::infer {

using trace::Sequence;

/// The outcomes between each element and the next.
int neighbourOutcomes(const Sequence& sequence, CellType type, const trace::ValuePool& pool);
/// As in a dictionary: the outcome at the first difference.
int lexicalOutcome(const Sequence& first, const Sequence& second, CellType type,
                   const trace::ValuePool& pool);

bool contains(const Sequence& sequence, Cell element, CellType type);
bool isSubset(const Sequence& part, const Sequence& whole, CellType type);
bool startsWith(const Sequence& whole, const Sequence& beginning);
/// The index must lie within the first.
bool areEqualExcept(const Sequence& first, const Sequence& second, qsizetype index);

} // namespace invar::infer
