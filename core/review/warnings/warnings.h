#pragma once

#include "core/review/builds.h"

namespace invar::review {

/// Runs the static analysers, and adds a finding for each warning that the commit introduces. An
/// analyser that fails is told of in the report, and stops nothing else. The builds are one for
/// each language.
void addWarnings(const QList<Builds>& builds, const git::Repository& repository,
                 const run::Cache& cache, bool offline, Report& report, run::Job& job);

} // namespace invar::review
