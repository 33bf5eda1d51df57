#pragma once

#include "core/infer/formula/expression.h"

namespace invar::infer {

/// Whether Z3 proves the implication within a fixed number of steps.
bool isProvedBySolver(const Expression& premise, const Expression& conclusion,
                      const SampleTable& table);

} // namespace invar::infer
