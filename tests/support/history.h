#pragma once

#include "tests/support/project.h"

namespace invar::testing {

/// Commits a Python function `fares.fare` and its tests, and five changes: a refactoring, a commit
/// that cannot be set up, its repair, one after which fares fall below zero, and a new test.
/// Returns the six ids.
QStringList commitFareHistory(const Project& project);

} // namespace invar::testing
