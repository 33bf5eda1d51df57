#pragma once

#include "core/model/side.h"

#include <functional>

namespace invar::run {

/// Runs the task for each index on the global thread pool, and waits. Rethrows the exception of the
/// lowest index as it was thrown.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

void forBothSides(const std::function<void(Side)>& task);

} // namespace invar::run
