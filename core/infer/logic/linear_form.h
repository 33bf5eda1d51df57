#pragma once

#include "core/infer/formula/scalar.h"

namespace invar::infer {

/// A sum of integer terms, each with a factor, and a constant.
struct LinearForm {
    std::vector<std::pair<Expression, Wide>> terms;
    Wide constant = 0;

    /// The left side of a comparison of integers, minus its right side. A part that is not linear
    /// counts as one term.
    static LinearForm of(const Expression& left, const Expression& right);

    /// The sign is 1 or -1.
    void add(const LinearForm& other, Wide sign);
    /// Its comparison with zero as a bound on one term, if it is that simple.
    std::optional<Expression> asBound(Ordering ordering) const;

private:
    void dropCancelledTerms();
    void add(const Expression& expression, Wide factor);
};

} // namespace invar::infer
