#include "core/infer/logic/linear_form.h"

#include <algorithm>

namespace invar::infer {

LinearForm LinearForm::of(const Expression& left, const Expression& right) {
    LinearForm form;
    form.add(left, 1);
    form.add(right, -1);
    form.dropCancelledTerms();
    return form;
}

void LinearForm::add(const LinearForm& other, Wide sign) {
    for (const auto& [term, factor] : other.terms) {
        add(term, sign * factor);
    }
    constant += sign * other.constant;
    dropCancelledTerms();
}

std::optional<Expression> LinearForm::asBound(Ordering ordering) const {
    if (terms.size() != 1 || (terms[0].second != 1 && terms[0].second != -1)) {
        return std::nullopt;
    }
    const auto& [term, sign] = terms[0];
    const Wide limit = -sign * constant;
    if (limit != static_cast<Cell>(limit)) {
        return std::nullopt;
    }
    return related(term, sign == 1 ? ordering : mirrored(ordering),
                   Expression::integer(static_cast<Cell>(limit)));
}

void LinearForm::dropCancelledTerms() {
    std::erase_if(terms, [](const auto& term) { return term.second == 0; });
}

void LinearForm::add(const Expression& expression, Wide factor) {
    const Op op = expression.op();
    // Only one factor is taken up, so that all numbers stay within 128 bits.
    const bool isPlain = factor == 1 || factor == -1;
    if (op == Op::Constant && isPlain) {
        constant += factor * expression.cell();
    } else if (op == Op::Add || op == Op::Subtract) {
        add(expression[0], factor);
        add(expression[1], op == Op::Add ? factor : -factor);
    } else if (op == Op::Multiply && expression[0].op() == Op::Constant && isPlain) {
        add(expression[1], factor * expression[0].cell());
    } else if (const auto known =
                   std::ranges::find(terms, expression, &std::pair<Expression, Wide>::first);
               known != terms.end()) {
        known->second += factor;
    } else {
        terms.emplace_back(expression, factor);
    }
}

} // namespace invar::infer
