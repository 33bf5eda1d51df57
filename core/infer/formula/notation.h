#pragma once

#include "core/infer/formula/expression.h"

namespace invar::infer {

/// As a reviewer reads it. At an entry, values on entry need no `orig`.
QString textOf(const Expression& expression, const SampleTable& table, bool isAtEntry);

} // namespace invar::infer
