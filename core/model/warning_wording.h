#pragma once

#include "core/model/warning.h"

namespace invar::wording {

/// `SpotBugs: 1 new, 2 fixed, 40 in both commits`. Empty if no analyser ran.
QString warningSummary(const WarningChanges& changes);
/// `SpotBugs NP_ALWAYS_NULL, Letters.java:6`
QString placeOf(const Warning& warning);

} // namespace invar::wording
