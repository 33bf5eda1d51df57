#pragma once

#include "core/compare/experiment.h"
#include "core/review/builds.h"

namespace invar::review {

/// Searches the changes that the options name, through the cache, and adds what it finds to a
/// report that has its methods and its other findings.
void addGeneratedCalls(const languages::Language& language, const Sided<Build>& builds,
                       const compare::Experiment& experiment, const Options& options,
                       const run::Cache& cache, Report& report, run::Job& job);

} // namespace invar::review
