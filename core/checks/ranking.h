#pragma once

#include "core/compare/experiment.h"
#include "core/model/finding.h"

namespace invar::checks {

/// The most important first. The first few are of different kinds, so that a dozen failing tests or
/// diverging callers do not hide the one gap in the tests.
QList<Finding> ranked(const QList<Finding>& findings, const compare::Experiment& experiment);

} // namespace invar::checks
