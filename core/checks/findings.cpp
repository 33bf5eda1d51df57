#include "core/checks/findings.h"

#include <algorithm>

namespace invar::checks {
namespace {

/// What the edit itself does, then the tests that notice, then how far it spreads.
std::pair<int, int> rankOf(const Finding& finding) {
    const int distance = finding.distance.value_or(std::numeric_limits<int>::max());
    if (finding.rule == Rule::TestOutcome) {
        return {1, 0};
    }
    return {distance == 0 ? 0 : 2, distance};
}

} // namespace

QList<Finding> applyRules(const compare::Experiment& experiment) {
    const Evidence evidence{experiment, experiment.graph.distancesFrom(
                                            experiment.methods.methodsWhere(isChangedSource))};
    QList<Finding> findings = findDivergences(evidence) + findTestOutcomes(evidence);
    std::ranges::stable_sort(findings, {}, rankOf);
    return findings;
}

bool isChangedSource(const compare::MethodPair& pair) {
    return !pair.latest().isTest && (pair.isEdited() || pair.hasOtherConstants());
}

} // namespace invar::checks
