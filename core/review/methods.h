#pragma once

#include "core/compare/experiment.h"
#include "core/model/report.h"
#include "core/review/builds.h"
#include "core/review/options.h"
#include "core/run/job.h"

namespace invar::review {

/// Fills in the report's methods: the changed ones, their neighbours, those that changed tests
/// call, and all whose behaviour differs. Needs the report's findings. Returns the methods'
/// numbers.
std::vector<compare::MethodId> reportMethods(const compare::Experiment& experiment,
                                             const Options& options, Report& report, run::Job& job);

QList<Test> reportTests(const compare::Experiment& experiment, const languages::Language& language,
                        const Sided<Build>& builds);

} // namespace invar::review
