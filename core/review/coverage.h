#pragma once

#include "core/compare/experiment.h"
#include "core/model/report.h"

namespace invar::review {

/// Fills in which changed lines each test runs, and how many tests run each. The report's methods
/// are the reported ones, and its tests those of the experiment, both in that order.
void addCoverage(const compare::Experiment& experiment, const trace::Recording& newSuite,
                 const std::vector<compare::MethodId>& reported, Report& report);

} // namespace invar::review
