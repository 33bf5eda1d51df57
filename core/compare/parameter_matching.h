#pragma once

#include "core/compare/correspondence.h"

namespace invar::compare {

/// For each slot of the new version, where an old call has its value. Empty if the slots are the
/// same.
std::vector<trace::SlotSource> oldSlotsOf(const MethodPair& pair);

/// It has a new parameter for which old calls have no value, so no call is the same on both sides.
bool needsNewInput(const MethodPair& pair);

} // namespace invar::compare
