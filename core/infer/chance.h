#pragma once

#include "core/infer/term.h"

namespace invar::infer {

/// The probability that one sample has the relation if the two terms have nothing to do with each
/// other, and each keeps its distribution. It is never put below a half, as samples from tests are
/// not independent draws.
double chanceOf(const Term& left, Ordering ordering, const Term& right,
                const trace::ValuePool& pool);

/// That two independent draws from the distribution agree.
double chanceOfAgreeing(const Histogram& values);

} // namespace invar::infer
