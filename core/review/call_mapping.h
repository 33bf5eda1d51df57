#pragma once

#include "core/compare/experiment.h"
#include "core/model/call_map.h"
#include "core/model/dependency.h"

namespace invar::review {

/// Joins the calls that the tests made to the places in the code that made them.
CallMap mapCalls(const compare::Experiment& experiment, const QList<Dependency>& dependencies);

} // namespace invar::review
