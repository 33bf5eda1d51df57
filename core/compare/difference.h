#pragma once

#include "core/model/side.h"
#include "core/trace/call.h"

#include <optional>

namespace invar::compare {

struct Difference {
    /// `return`, `this.lines[2].price`
    QString path;
    Sided<QString> text;
    /// It is the result or the exception as a whole, and not a part of it or of the state.
    bool isWholeOutcome = false;
    bool isInState = false;
};

/// The first place where two calls end differently: in the outcome if there is one there, and else
/// in the state. What was not recorded of either call makes no difference.
std::optional<Difference> firstDifference(const Sided<const trace::Call*>& calls,
                                          const trace::Signature& signature,
                                          const trace::Mask& exitMask);

/// What the call returned or threw, for people.
QString showOutcome(const trace::Call& call, const trace::Signature& signature);

} // namespace invar::compare
