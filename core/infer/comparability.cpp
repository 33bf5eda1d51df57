#include "core/infer/comparability.h"

namespace invar::infer {

bool areComparable(const trace::Variable& first, const trace::Variable& second) {
    if (first.type != second.type || first.isSequence() != second.isSequence()) {
        return false;
    }
    if (first.depth > 1 || second.depth > 1) {
        return areCounterparts(first, second);
    }
    const bool areBothFields = first.depth == 1 && second.depth == 1;
    const bool canCoincide =
        first.type == trace::CellType::Boolean || first.type == trace::CellType::TypeName;
    const bool haveOneOwner = first.origin == second.origin;
    return !areBothFields || (haveOneOwner && !canCoincide) || areCounterparts(first, second);
}

bool areCounterparts(const trace::Variable& first, const trace::Variable& second) {
    return first.field == second.field && first.aspect == second.aspect;
}

} // namespace invar::infer
