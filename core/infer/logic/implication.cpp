#include "core/infer/logic/implication.h"

#include "core/infer/formula/scalar.h"
#include "core/infer/formula/text_shape.h"
#include "core/infer/logic/solver.h"

#include <algorithm>

namespace invar::infer {
namespace {

/// Empty if the rule has no answer.
using Answer = std::optional<bool>;

bool isAgainstConstants(const Expression& formula) {
    return (formula.op() == Op::Compare || formula.op() == Op::OneOf)
           && formula[1].op() == Op::Constant;
}

std::span<const Expression> constantsOf(const Expression& formula) {
    return std::span(formula.operands()).subspan(1);
}

bool accepts(const Expression& formula, const Expression& value) {
    const Ordering ordering = formula.op() == Op::OneOf ? Ordering::Equal : formula.ordering();
    return std::ranges::any_of(constantsOf(formula), [&](const Expression& constant) {
        return areRelated(scalarOf(value), ordering, scalarOf(constant));
    });
}

/// The value of a bound that is nearest to its limit, where there is one.
Scalar innermostOf(const Expression& bound) {
    const bool isStrict = !allows(bound.ordering(), outcome::equal);
    const Wide step = allows(bound.ordering(), outcome::greater) ? 1 : -1;
    return isStrict && bound[1].type() == CellType::Integer ? Scalar(bound[1].cell() + step)
                                                            : scalarOf(bound[1]);
}

Answer judgeValues(const Expression& premise, const Expression& conclusion) {
    if (premise.op() == Op::OneOf || premise.ordering() == Ordering::Equal) {
        return std::ranges::all_of(constantsOf(premise), [&](const Expression& value) {
            return accepts(conclusion, value);
        });
    }
    if (conclusion.op() == Op::OneOf || !isInequality(premise.ordering())
        || !isInequality(conclusion.ordering())) {
        return std::nullopt;
    }
    const bool isLower = allows(premise.ordering(), outcome::greater);
    if (isLower != allows(conclusion.ordering(), outcome::greater)) {
        return false;
    }
    const bool isStrict = !allows(premise.ordering(), outcome::equal);
    return areRelated(innermostOf(premise), conclusion.ordering(), scalarOf(conclusion[1]))
           || (isStrict && premise[1] == conclusion[1]);
}

/// Only reals can be NaN, or tied.
bool isNarrowerOrdering(Ordering first, Ordering second, CellType type) {
    const int impossible = type == CellType::Real ? 0 : outcome::bothNaN | outcome::tied;
    return allows(second, static_cast<int>(first) & ~impossible);
}

Answer judgeOrderings(const Expression& premise, const Expression& conclusion) {
    if (premise.operands() == conclusion.operands()) {
        return isNarrowerOrdering(premise.ordering(), conclusion.ordering(), premise[0].type());
    }
    if (premise.op() != Op::Sorted && premise[0] == conclusion[1] && premise[1] == conclusion[0]) {
        return isNarrowerOrdering(mirrored(premise.ordering()), conclusion.ordering(),
                                  premise[0].type());
    }
    return std::nullopt;
}

Answer judgeSequences(const Expression& premise, const Expression& conclusion) {
    if (premise.op() == Op::Sorted && conclusion.op() == Op::Distinct) {
        return premise[0] == conclusion[0] && !allows(premise.ordering(), outcome::equal);
    }
    const bool isSame = premise.isComparison(Ordering::Equal) && premise[1].isSequence()
                        && premise[0].op() == Op::Variable;
    const bool areOfOnePair =
        std::ranges::is_permutation(premise.variables(), conclusion.variables());
    if (conclusion.op() == Op::Subset && premise.op() == Op::StartsWith) {
        return premise[0] == conclusion[1] && premise[1] == conclusion[0];
    }
    if (conclusion.op() == Op::Subset || conclusion.op() == Op::Permutation) {
        const bool isRearranged =
            isSame && (premise[1].op() == Op::Variable || premise[1].op() == Op::Reverse);
        return areOfOnePair && (isRearranged || premise.op() == Op::Permutation);
    }
    return std::nullopt;
}

Answer judgeDirectly(const Expression& premise, const Expression& conclusion) {
    if (isAgainstConstants(premise) && isAgainstConstants(conclusion)
        && premise[0] == conclusion[0]) {
        return judgeValues(premise, conclusion);
    }
    if (premise.op() == Op::Shape && conclusion.op() == Op::Shape) {
        return premise[0] == conclusion[0]
               && isNarrower(static_cast<TextShape>(premise.cell()),
                             static_cast<TextShape>(conclusion.cell()));
    }
    if (premise.op() == conclusion.op() && premise.op() >= Op::Compare
        && premise.op() <= Op::Sorted) {
        return judgeOrderings(premise, conclusion);
    }
    return judgeSequences(premise, conclusion);
}

} // namespace

bool implies(const Expression& premise, const Expression& conclusion, const SampleTable& table) {
    if (premise == conclusion) {
        return true;
    }
    if (premise.isConditional() && conclusion.op() == Op::Implies && premise[0] == conclusion[0]) {
        return implies(premise[1], conclusion[1], table);
    }
    const Answer answer = judgeDirectly(premise, conclusion);
    return answer ? *answer : isProvedBySolver(premise, conclusion, table);
}

} // namespace invar::infer
