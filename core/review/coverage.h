#pragma once

#include "core/compare/experiment.h"
#include "core/model/report.h"

namespace invar::review {

/// Fills in which changed lines each test runs, how many tests run each, and which lines of the
/// files ran. The report's methods are the reported ones, and its tests those of the experiment,
/// both in that order.
void addCoverage(const compare::Experiment& experiment, const Sided<trace::Recording>& suites,
                 const std::vector<compare::MethodId>& reported, Report& report);

} // namespace invar::review
