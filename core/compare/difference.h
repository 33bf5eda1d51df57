#pragma once

#include "core/compare/value_difference.h"
#include "core/trace/call.h"

namespace invar::compare {

/// The first place where two calls end differently: in the outcome, the state, the effects, or
/// which objects are the same.
std::optional<Difference> firstDifference(const Sided<const trace::Call*>& calls,
                                          const trace::Signature& signature,
                                          const trace::CallMask& mask);

/// What the call returned or threw, for people.
QString showOutcome(const trace::Call& call, const trace::Signature& signature);

} // namespace invar::compare
