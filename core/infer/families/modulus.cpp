#include "core/infer/families/family.h"

#include <algorithm>
#include <numeric>

/// `x % 5 == 0`, `x % 2 == 1` and `x is a power of two`.
namespace invar::infer {
namespace {

constexpr qsizetype fewestValues = 5;
constexpr int weightOfModulus = 14;

/// The greatest number by whose multiples all the values differ.
quint64 strideOf(const Summary& summary) {
    quint64 stride = 0;
    for (auto entry = summary.values.begin(); entry != summary.values.end() && stride != 1;
         ++entry) {
        stride = std::gcd(stride, static_cast<quint64>(entry->first)
                                      - static_cast<quint64>(summary.lowest()));
    }
    return stride;
}

/// Tests like round numbers, and what is computed from them is round too.
bool isRoundFromInputs(quint64 stride, const Slice& slice) {
    return std::ranges::any_of(slice.partners(), [&](const Term* input) {
        return input->type() == CellType::Integer && !input->isOutput && input->isSlot()
               && !input->isConstant && std::gcd(stride, strideOf(input->summary)) > 1;
    });
}

void proposeModulus(const Term& term, const Slice& slice, Proposals& found) {
    const Summary& summary = term.summary;
    const quint64 stride = strideOf(summary);
    if (stride < 2 || stride > std::numeric_limits<int>::max()
        || isRoundFromInputs(stride, slice)) {
        return;
    }
    const auto modulus = static_cast<Cell>(stride);
    // A remainder has the sign of the dividend.
    const Cell remainder = summary.lowest() % modulus;
    if (remainder == summary.highest() % modulus
        && slice.justifies(summary.variety() - 3, 1.0 / static_cast<double>(modulus))) {
        found.add(
            related(Expression::of(Op::Remainder, {term.expression, Expression::integer(modulus)}),
                    Ordering::Equal, Expression::integer(remainder)),
            weightOfModulus);
    }
}

bool isPowerOfTwo(const Histogram::value_type& entry) {
    return entry.first > 0 && std::has_single_bit(static_cast<quint64>(entry.first));
}

} // namespace

void proposeModuli(const Slice& slice, Proposals& found) {
    for (const Term* term : slice.subjects()) {
        if (term->type() != CellType::Integer || term->isElement() || found.isDetermined(*term)
            || term->summary.variety() < fewestValues - 1) {
            continue;
        }
        if (std::ranges::all_of(term->summary.values, isPowerOfTwo)) {
            found.add(Expression::of(Op::PowerOfTwo, {term->expression}), weightOfModulus);
        } else if (term->summary.variety() >= fewestValues
                   && (term->isOutput || slice.kind() != Scope::Kind::Entry)) {
            proposeModulus(*term, slice, found);
        }
    }
}

} // namespace invar::infer
