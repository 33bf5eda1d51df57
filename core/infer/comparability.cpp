#include "core/infer/comparability.h"

namespace invar::infer {
namespace {

bool areCompatible(int first, int second) {
    return first < 0 || second < 0 || first == second;
}

int declaredGroupOf(const Term& term) {
    return term.expression.op() == Op::Length ? -1 : term.source->comparability.value;
}

/// By the trace, or because no run can change how they stand to each other.
bool areKeptApart(const Term& first, const Term& second) {
    return !areCompatible(declaredGroupOf(first), declaredGroupOf(second))
           || (first.isClassConstant() && second.isClassConstant());
}

/// Two flags, or the classes of two fields, agree too easily.
bool coincidesEasily(const Term& term) {
    return term.type() == CellType::Boolean || term.type() == CellType::TypeName;
}

bool isContent(const Term& term) {
    return term.isSequence() || term.isElement();
}

} // namespace

bool areCounterparts(const Term& first, const Term& second) {
    return first.expression.op() == second.expression.op()
           && first.source->aspect == second.source->aspect
           && first.source->field == second.source->field;
}

bool areNear(const Term& first, const Term& second) {
    if (areKeptApart(first, second)) {
        return false;
    }
    if (first.isResult() || second.isResult() || areCounterparts(first, second)) {
        return true;
    }
    const Variable& left = *first.source;
    const Variable& right = *second.source;
    if (left.depth > 1 || right.depth > 1) {
        return left.owner == right.owner && left.owner != trace::noVariable
               && !coincidesEasily(first);
    }
    const auto isOwn = [](const Variable& variable) {
        return !variable.isOutcome() && variable.origin != Variable::Origin::Parameter;
    };
    const bool haveOneOwner = left.origin == right.origin || (isOwn(left) && isOwn(right));
    return left.depth == 0 || right.depth == 0 || (haveOneOwner && !coincidesEasily(first));
}

bool mayBeEqual(const Term& first, const Term& second) {
    const bool mayBeAssigned = (first.isOutput || second.isOutput) && !coincidesEasily(first);
    return areNear(first, second) || (mayBeAssigned && !areKeptApart(first, second));
}

bool mayBeOrdered(const Term& first, const Term& second) {
    const bool areOfTwoRoles =
        (first.isPosition && isContent(second)) || (second.isPosition && isContent(first));
    return !areOfTwoRoles && areNear(first, second);
}

bool areAkin(const Term& first, const Term& second) {
    return !areKeptApart(first, second)
           && (first.isResult() || second.isResult() || areCounterparts(first, second));
}

bool mayIndex(const Term& index, const Term& sequence) {
    const Variable& array = *sequence.source;
    const Variable& number = *index.source;
    return areCompatible(number.comparability.value, array.comparability.index)
           && std::max(array.depth, number.depth) <= 1
           && (number.depth == 0 || array.depth == 0 || number.origin == array.origin);
}

} // namespace invar::infer
