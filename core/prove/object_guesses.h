#pragma once

#include "core/infer/formula/expression.h"
#include "core/prove/encapsulation.h"

namespace invar::prove {

/// Simple statements about a class's fields, for where the tests showed only a stronger one that is
/// false, or none. Their variables are added to the table.
std::vector<infer::Expression> guessObjectInvariants(const Encapsulation& encapsulation,
                                                     trace::SampleTable& table);
/// That each of its fields and arrays is on exit as it was on entry.
std::vector<infer::Expression> guessFrames(const Encapsulation& encapsulation,
                                           trace::SampleTable& table);

} // namespace invar::prove
