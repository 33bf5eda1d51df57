#include "core/prove/claim.h"

#include "core/infer/formula/notation.h"

namespace invar::prove {

QString Claim::text() const {
    return infer::textOf(formula, *table, point == PointKind::Entry);
}

bool Claim::isAssumable() const {
    if (point != PointKind::Entry || formula.op() != infer::Op::Compare) {
        return false;
    }
    const bool excludesNull = formula.ordering() == infer::Ordering::NotEqual
                              && formula[1].op() == infer::Op::Constant && formula[1].cell() == 0;
    const auto isParameter = [&](trace::VariableId id) {
        return table->variables[id].origin == trace::Variable::Origin::Parameter;
    };
    return (excludesNull || infer::isInequality(formula.ordering()))
           && std::ranges::any_of(formula.variables(), isParameter);
}

} // namespace invar::prove
