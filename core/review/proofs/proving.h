#pragma once

#include "core/compare/experiment.h"
#include "core/review/builds.h"

namespace invar::review {

/// Marks the invariants of the methods that the options name, through the cache, in a report that
/// has its methods and its findings.
void addProofs(const languages::Language& language, const Sided<Build>& builds,
               const compare::Experiment& experiment, const Options& options,
               const run::Cache& cache, Report& report, run::Job& job);

} // namespace invar::review
