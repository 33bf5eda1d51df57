#pragma once

#include "core/infer/hypothesis/terms.h"

namespace invar::infer {

/// The formula for a Relation, or for a value that is true or false. Throws a Mistake.
Expression formulaOf(const Syntax& syntax, const Terms& terms);

} // namespace invar::infer
