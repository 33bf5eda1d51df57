#include "core/checks/findings.h"

#include "core/trace/value_text.h"

#include <algorithm>

namespace invar::checks {
namespace {

/// What the edit itself does, then likely faults, then the tests that notice, then how far it
/// spreads, and last the gaps in the tests.
std::pair<int, int> rankOf(const Finding& finding) {
    const int distance = finding.distance.value_or(std::numeric_limits<int>::max());
    if (finding.rule == Rule::Divergence) {
        return {distance == 0 ? 0 : 3, distance};
    }
    if (isTestGap(finding.rule)) {
        return {4, 0};
    }
    return {finding.rule == Rule::TestOutcome ? 2 : 1, 0};
}

} // namespace

QList<Finding> applyRules(const compare::Experiment& experiment) {
    static constexpr std::array rules{
        findDivergences,     findTestOutcomes,  findEqualsHashCodeMismatches,
        findNewNullReturns,  findNeverExecuted, findUnreachedExits,
        findConstantResults, findNeverNull,     findSingleInputs};
    const Evidence evidence{
        experiment,
        experiment.graph.distancesFrom(experiment.methods.methodsWhere(isChangedSource)),
        findSubjects(experiment)};
    QList<Finding> findings;
    for (const auto rule : rules) {
        findings += rule(evidence);
    }
    std::ranges::stable_sort(findings, {}, rankOf);
    return findings;
}

QString showCall(const compare::MethodOutline& method, const trace::Call& call) {
    constexpr qsizetype longestArgument = 48;
    QStringList arguments;
    for (int slot = 1; slot < call.entry().slotCount(); ++slot) {
        const QString full = trace::show(call.entry().slot(slot));
        arguments.append(full.size() <= longestArgument ? full
                                                        : trace::show(call.entry().slot(slot), 0));
    }
    return method.shortName() + '(' + arguments.join(", ") + ')';
}

bool isChangedSource(const compare::MethodPair& pair) {
    return !pair.latest().isTest && (pair.isEdited() || pair.hasOtherConstants());
}

} // namespace invar::checks
