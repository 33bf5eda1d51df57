#include "core/infer/logic/consequences.h"

namespace invar::infer {
namespace {

Expression isNotNegative(const Expression& number) {
    return related(number, Ordering::GreaterOrEqual, zeroOf(number.type()));
}

Expression lengthOfText(const Expression& text) {
    switch (text.op()) {
    case Op::Constant:
        return Expression::integer(text.text().size());
    case Op::Add:
        return Expression::of(Op::Add, {lengthOfText(text[0]), lengthOfText(text[1])});
    case Op::Reverse:
    case Op::Trimmed:
        return lengthOfText(text[0]);
    default:
        return Expression::of(Op::Length, {text});
    }
}

std::vector<Consequence> consequencesOfEquation(const Expression& value,
                                                const Expression& formula) {
    if (value.type() == CellType::Text) {
        const Ordering ordering =
            formula.op() == Op::Trimmed ? Ordering::LessOrEqual : Ordering::Equal;
        return {{related(lengthOfText(value), ordering, lengthOfText(formula))}};
    }
    switch (formula.op()) {
    case Op::Minimum:
    case Op::Maximum: {
        const Ordering ordering =
            formula.op() == Op::Minimum ? Ordering::LessOrEqual : Ordering::GreaterOrEqual;
        return {{related(value, ordering, formula[0])}, {related(value, ordering, formula[1])}};
    }
    case Op::Remainder:
        return {{related(value, Ordering::LessOrEqual, formula[0]), isNotNegative(formula[0])},
                {related(value, Ordering::Less, formula[1]), isNotNegative(formula[1])}};
    case Op::Absolute:
        return {{related(value, Ordering::GreaterOrEqual, formula[0])}};
    default:
        return {};
    }
}

} // namespace

std::vector<Consequence> consequencesOf(const Expression& fact) {
    if (fact.operands().size() != 2 || fact[0].isSequence() || fact[1].op() == Op::Constant) {
        return {};
    }
    if (fact.isComparison(Ordering::Equal)) {
        return consequencesOfEquation(fact[0], fact[1]);
    }
    if (fact.op() == Op::StartsWith || fact.op() == Op::EndsWith || fact.op() == Op::Contains) {
        return {{related(lengthOfText(fact[0]), Ordering::GreaterOrEqual, lengthOfText(fact[1]))}};
    }
    return {};
}

} // namespace invar::infer
