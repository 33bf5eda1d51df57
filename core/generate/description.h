#pragma once

#include "core/generate/examples.h"
#include "core/model/finding.h"

namespace invar::generate {

/// One finding for the examples of one cause, with a reproducer that the bench writes.
Finding describeDivergence(const compare::MethodPair& cause, const QList<Suspect>& examples,
                           Bench& bench);

/// The statements of a trial that ran apart, one to a line.
QStringList statementsOf(const Observation& observation);
/// `calls; calls: outcome`
QString messageOf(const Example& example);

} // namespace invar::generate
