#pragma once

#include "core/infer/formula/expression.h"

namespace invar::infer {

struct Invariant {
    Expression formula;
    /// The higher, the more it tells a reviewer.
    int interest = 0;
};

using Invariants = std::vector<Invariant>;

} // namespace invar::infer
