#pragma once

#include "core/compare/experiment.h"
#include "core/model/report.h"

/// The sentences that say what an analysis did not see.
namespace invar::review {

QStringList limitsOfRuns(const compare::Runs& runs);
QStringList limitsOfTests(const compare::Experiment& experiment, const Report& report);
/// What was sampled, cut short or unstable. The reported methods are named, and the rest counted.
QStringList limitsOfValues(const compare::Experiment& experiment,
                           const std::vector<compare::MethodId>& reported);

/// `a, b, c and 4 more`
QString listSome(QStringList names);

} // namespace invar::review
