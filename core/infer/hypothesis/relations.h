#pragma once

#include "core/infer/hypothesis/term_reader.h"

namespace invar::infer {

/// The formula for a Relation, or for a value that is true or false. Throws a Mistake.
Expression formulaOf(const Syntax& syntax, const TermReader& terms);

} // namespace invar::infer
