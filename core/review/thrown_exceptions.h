#pragma once

#include "core/checks/findings.h"
#include "core/generate/subject.h"
#include "core/model/report.h"
#include "core/run/cache.h"

namespace invar::review {

/// Holds the documented ones among these methods against what generated calls make them throw. The
/// key stands for the new build and the settings.
void addThrownExceptions(generate::Setting setting, const std::vector<compare::MethodId>& methods,
                         const compare::Experiment& experiment, const run::Cache& cache,
                         const QString& key, Report& report, run::Job& job);

} // namespace invar::review
