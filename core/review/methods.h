#pragma once

#include "core/compare/experiment.h"
#include "core/model/report.h"
#include "core/review/builds.h"
#include "core/review/options.h"
#include "core/run/job.h"

namespace invar::review {

/// One of several groups of classes.
struct Share {
    int index = 0;
    int count = 1;
};

/// A method of the report, and what its limits are to say of it.
struct Inferred {
    compare::MethodId id = trace::noMethod;
    Method method;
    int unchecked = 0;
    bool hasAllTests = true;
    bool objectsHaveAllTests = true;
};

/// The changed methods, their neighbours, those that changed tests call, and all whose behaviour
/// differs. Needs the report's findings.
QList<Inferred> inferMethods(const compare::Experiment& experiment, const Options& options,
                             const Report& report, Share share, run::Job& job);
/// Takes those of all shares. Returns the methods' numbers.
std::vector<compare::MethodId> reportMethods(const compare::Experiment& experiment,
                                             const Options& options, QList<Inferred> inferred,
                                             Report& report);

QList<Test> reportTests(const compare::Experiment& experiment, const languages::Language& language,
                        const Sided<Build>& builds);

} // namespace invar::review
