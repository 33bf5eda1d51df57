#pragma once

#include "core/review/builds.h"
#include "core/review/options.h"

namespace invar::review {

/// Runs the tests of two good builds, compares them, and fills in the analysis part of the report.
void analyseBuilds(const languages::Language& language, const Builds& builds,
                   const run::Cache& cache, const Options& options, Report& report, run::Job& job);

} // namespace invar::review
