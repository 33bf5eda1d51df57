#pragma once

#include "core/compare/experiment.h"
#include "core/model/finding.h"

namespace invar::checks {

/// What every rule may look at.
struct Evidence {
    const compare::Experiment& experiment;
    /// For each method, the calls to the nearest edited source method, or -1.
    std::vector<int> distances;
};

// One function, in a file of its own, for each rule.
QList<Finding> findDivergences(const Evidence& evidence);
QList<Finding> findTestOutcomes(const Evidence& evidence);

/// The findings of all rules, the most important first.
QList<Finding> applyRules(const compare::Experiment& experiment);

/// Edited, or holding a copy of an edited constant.
bool isChangedSource(const compare::MethodPair& pair);

} // namespace invar::checks
