#pragma once

#include "core/compare/correspondence.h"
#include "core/model/selection.h"
#include "core/review/run_store.h"

namespace invar::review {

/// If the cache has the old suite and not the new one, and if that saves time, runs only the new
/// units that the change can affect. The others keep what they did on the old side.
void borrowUnaffectedUnits(const RunStore& runs, const compare::Correspondence& methods,
                           const std::function<TestSelection()>& select,
                           std::chrono::milliseconds leastSaving);

} // namespace invar::review
