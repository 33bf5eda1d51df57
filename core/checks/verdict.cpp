#include "core/checks/verdict.h"

#include "core/checks/findings.h"

#include <algorithm>

namespace invar::checks {

Verdict decideVerdict(const compare::Experiment& experiment, const QList<Finding>& findings,
                      const OtherChanges& others) {
    if (std::ranges::any_of(findings, showsChangedBehaviour, &Finding::rule)) {
        return Verdict::BehaviourChanged;
    }
    if (others.onlyUntracedCode || others.hasBrokenCode) {
        return Verdict::NotAnalysed;
    }
    const auto changed = experiment.methods.methodsWhere(isChangedSource);
    const auto wasExecuted = [&](compare::MethodId method) {
        return experiment.graph.wasExecuted(method);
    };
    const bool isExercised =
        changed.empty() ? !others.onlyIdleLibraries : std::ranges::any_of(changed, wasExecuted);
    if (!isExercised && !others.generatedCallsRan) {
        return Verdict::NotExercised;
    }
    const auto isAdded = [&](compare::MethodId method) {
        return experiment.methods[method].code == CodeState::Added;
    };
    return !changed.empty() && std::ranges::all_of(changed, isAdded)
               ? Verdict::NewCode
               : Verdict::NoDifferenceObserved;
}

} // namespace invar::checks
