#include "core/infer/comparability.h"
#include "core/infer/families/family.h"
#include "core/infer/formula/scalar.h"

/// `x % y == 0` and `x == y*y`, also between the elements of two sequences.
namespace invar::infer {
namespace {

/// As in Daikon.
constexpr qsizetype fewestTellingValues = 5;

bool isSquareOf(const Term& square, const Term& root, const Slice& slice) {
    Variety roots;
    const auto fits = [&](Cell value, Cell other) {
        roots.add(other);
        return value == Wide(other) * other;
    };
    return allPoints(fits, square, root, slice.pool()) && roots.count() >= fewestTellingValues;
}

bool isMultipleOf(const Term& multiple, const Term& divisor, const Slice& slice) {
    Variety multiples;
    Variety divisors;
    const auto fits = [&](Cell value, Cell other) {
        if (other == 1 || other == -1) {
            return true;
        }
        if (value != 0 && value != other) {
            multiples.add(value);
            divisors.add(other);
        }
        return other != 0 && value % other == 0;
    };
    return allPoints(fits, multiple, divisor, slice.pool())
           && multiples.count() >= fewestTellingValues && divisors.count() >= 3;
}

void proposeEitherWay(const Term& first, const Term& second, const Slice& slice, Proposals& found) {
    for (const auto& [x, y] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        if (isSquareOf(*x, *y, slice)) {
            found.add(related(x->expression, Ordering::Equal,
                              Expression::of(Op::Multiply, {y->expression, y->expression})),
                      27);
            found.explain(first, second);
        } else if (isMultipleOf(*x, *y, slice)) {
            found.add(related(Expression::of(Op::Remainder, {x->expression, y->expression}),
                              Ordering::Equal, Expression::integer(0)),
                      12);
        }
    }
}

} // namespace

void proposeDivisibility(const Slice& slice, Proposals& found) {
    for (const auto& [first, second] : slice.pairs()) {
        const bool haveWholeValues =
            !first->isSequence()
            || (first->source->isOrdered && second->source->isOrdered && !first->source->isPartial
                && !second->source->isPartial);
        if (first->type() == CellType::Integer && !first->isElement() && !second->isElement()
            && haveWholeValues && !found.isExplained(*first, *second) && areNear(*first, *second)) {
            proposeEitherWay(*first, *second, slice, found);
        }
    }
}

} // namespace invar::infer
