#pragma once

#include "core/infer/formula/expression.h"

namespace invar::infer {

struct Consequence {
    Expression comparison;
    /// What must hold as well.
    std::optional<Expression> proviso;
};

/// The simple comparisons that a fact brings with it: `z >= x` with `z == max(x, y)`.
std::vector<Consequence> consequencesOf(const Expression& fact);

} // namespace invar::infer
