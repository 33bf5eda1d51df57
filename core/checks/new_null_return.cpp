#include "core/checks/findings.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::checks {
namespace {

bool returnsNull(const trace::Call& call, const compare::MethodOutline& method) {
    const std::optional<trace::Value> result = resultOf(call, method);
    return result && result->isNull();
}

/// As far as it is known: an unrecorded call may have.
bool mayHaveReturnedNull(const compare::Experiment& experiment, compare::MethodId id) {
    const compare::MethodOutline& method = experiment.methods[id].latest();
    return std::ranges::any_of(experiment.tests, [&](const compare::TestCase& test) {
        const trace::MethodActivity activity = test.activity(Side::Old, id);
        return activity.isSampled()
               || std::ranges::any_of(activity.samples, [&](const trace::Call& call) {
                      return returnsNull(call, method);
                  });
    });
}

/// The old source must have been given the same call, or null is only the answer to a new question.
std::optional<Finding> findNullIn(const Evidence& evidence, const compare::TestCase& test,
                                  compare::MethodId id) {
    const compare::MethodPair& pair = evidence.experiment.methods[id];
    for (const compare::SharedCall& calls : compare::sharedCalls(test, id)) {
        const auto isNull = [&](const trace::Call& call) {
            return returnsNull(call, pair.latest());
        };
        if (!std::ranges::all_of(calls[Side::New], isNull)) {
            continue;
        }
        const trace::Call& call = calls[Side::New].front();
        const QString& null = evidence.experiment.methods.dialect().null;
        return Finding{
            .rule = Rule::NewNullReturn,
            .method = pair.id,
            .test = test.name.id,
            .title = Tr::tr("%1: can now return %2").arg(evidence.nameOf(pair.latest()), null),
            .message = Tr::tr("%1 now returns %2, which no call did before; check its "
                              "callers, and test them with this input.")
                           .arg(showCall(pair.latest(), call), null),
            .witness = compare::describeCall(evidence.experiment, {0, &test, Side::New, call},
                                             calls[Side::Old].front())};
    }
    return std::nullopt;
}

} // namespace

QList<Finding> findNewNullReturns(const Evidence& evidence) {
    const compare::Experiment& experiment = evidence.experiment;
    std::map<compare::MethodId, std::vector<const compare::TestCase*>> differing;
    for (const compare::TestCase& test : experiment.tests) {
        for (const compare::MethodId id : test.differing) {
            differing[id].push_back(&test);
        }
    }
    QList<Finding> findings;
    for (const auto& [id, tests] : differing) {
        const compare::MethodPair& pair = experiment.methods[id];
        if (!pair.isOnBothSides() || pair.latest().isTest || pair.latest().isPrivate
            || mayHaveReturnedNull(experiment, id)) {
            continue;
        }
        for (const compare::TestCase* test : tests) {
            if (const std::optional<Finding> finding = findNullIn(evidence, *test, id)) {
                findings.append(*finding);
                break;
            }
        }
    }
    return findings;
}

} // namespace invar::checks
