#pragma once

#include "core/infer/hypothesis/term_reader.h"

namespace invar::infer {

/// The formula for a Relation, or for a value that is true or false. Throws a Mistake.
/// There is one for each kind of value that a comparison may be about, the likeliest first.
std::vector<Expression> formulasOf(const Syntax& syntax, const TermReader& terms);

} // namespace invar::infer
