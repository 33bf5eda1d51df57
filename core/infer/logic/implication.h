#pragma once

#include "core/infer/formula/expression.h"

namespace invar::infer {

/// Whether the conclusion holds for all values for which the premise does. False where that cannot
/// be told. Simple forms are judged directly, and the rest by Z3.
bool implies(const Expression& premise, const Expression& conclusion, const SampleTable& table);

} // namespace invar::infer
