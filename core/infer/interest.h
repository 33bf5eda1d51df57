#pragma once

#include "core/infer/invariant.h"

namespace invar::infer {

/// The most that the kind of a formula adds to its interest.
inline constexpr int weightOfNullness = 30;

/// Results come before changed state, that before arguments, and deep fields last.
int interestOf(const Variable& variable);
/// What the formula's variables add to the interest of its kind.
int interestOfVariables(const Expression& formula, const SampleTable& table);

/// Puts the most telling first, and keeps one of those that read the same.
void rank(Invariants& invariants, const SampleTable& table, bool isAtEntry);

} // namespace invar::infer
