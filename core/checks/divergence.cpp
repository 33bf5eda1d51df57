#include "core/checks/findings.h"
#include "core/compare/difference.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"
#include "core/run/parallel.h"

#include <algorithm>

namespace invar::checks {
namespace {

using compare::MethodId;
using compare::MethodOutline;
using trace::Call;

constexpr qsizetype longestTitleValue = 24;

struct Divergence {
    const compare::TestCase* test;
    Call before;
    Call after;
    compare::Difference difference;
};

/// A call that depends on hidden state ends in several ways. It diverges only if each source has an
/// ending that the other lacks.
const Call* endingOnlyOn(Side source, const compare::SharedCall& calls,
                         const trace::CallMask& mask) {
    const auto found = std::ranges::find_if(calls[source], [&](const Call& call) {
        return std::ranges::none_of(calls[opposite(source)], [&](const Call& other) {
            return other.outcomeDigest(mask) == call.outcomeDigest(mask);
        });
    });
    return found == calls[source].end() ? nullptr : &*found;
}

std::optional<Divergence> divergenceIn(const compare::TestCase& test, MethodId method,
                                       const trace::Signature& signature) {
    const trace::CallMask& mask = test.mask(method);
    for (const compare::SharedCall& calls : compare::sharedCalls(test, method)) {
        const Call* before = endingOnlyOn(Side::Old, calls, mask);
        const Call* after = endingOnlyOn(Side::New, calls, mask);
        if (before == nullptr || after == nullptr) {
            continue;
        }
        if (const auto difference =
                compare::firstDifference({{before, after}}, signature, mask.exit)) {
            return Divergence{&test, *before, *after, *difference};
        }
    }
    return std::nullopt;
}

/// A different result is easier to judge than a different state.
std::optional<Divergence> clearestDivergence(const compare::Experiment& experiment,
                                             MethodId method) {
    std::optional<Divergence> inState;
    for (const compare::TestCase& test : experiment.tests) {
        if (!test.differing.contains(method)) {
            continue;
        }
        auto found = divergenceIn(test, method, experiment.methods[method].latest().signature);
        if (found && !found->difference.isInState) {
            return found;
        }
        inState = inState ? inState : found;
    }
    return inState;
}

/// A private helper may change its contract if every caller is edited to make up for it. The
/// callers of a lambda are not where that happens: it is the method around the lambda.
bool isHiddenByItsCallers(const compare::Experiment& experiment, MethodId method,
                          const std::vector<std::optional<Divergence>>& divergences) {
    const compare::MethodPair& pair = experiment.methods[method];
    const auto& callers = experiment.graph.neighbours(method, Direction::Callers);
    if (!pair.isEdited() || !pair.latest().isPrivate || callers.empty()) {
        return false;
    }
    return std::ranges::all_of(callers, [&](const auto& entry) {
        const compare::MethodPair& caller = experiment.methods[entry.first];
        const bool isAdapted =
            caller.isEdited() || pair.latest().kind == MethodOutline::Kind::Lambda;
        return entry.first == method
               || (isAdapted && !caller.latest().isTest && !divergences[entry.first]);
    });
}

QString titleOf(const MethodOutline& method, const Divergence& divergence) {
    const compare::Difference& difference = divergence.difference;
    const QString& before = difference.text[Side::Old];
    const QString& after = difference.text[Side::New];
    QString title = Tr::tr("%1: another result");
    if (difference.isInState) {
        title = Tr::tr("%1: another state");
    } else if (divergence.after.threw()) {
        title =
            divergence.before.threw() ? Tr::tr("%1: another exception") : Tr::tr("%1: now throws");
    } else if (divergence.before.threw()) {
        title = Tr::tr("%1: no longer throws");
    } else if (difference.isWholeOutcome
               && std::max(before.size(), after.size()) <= longestTitleValue) {
        return Tr::tr("%1: %2 became %3").arg(method.shortName(), before, after);
    }
    return title.arg(method.shortName());
}

QString messageOf(const MethodOutline& method, const Divergence& divergence) {
    const compare::Difference& difference = divergence.difference;
    const QString call = showCall(method, divergence.after);
    const QString& before = difference.text[Side::Old];
    const QString& after = difference.text[Side::New];
    if (difference.isWholeOutcome) {
        const QString then = divergence.before.threw() ? Tr::tr("threw %1") : Tr::tr("gave %1");
        const QString now = divergence.after.threw() ? Tr::tr("throws %1") : Tr::tr("gives %1");
        return Tr::tr("%1 %2, and now %3.").arg(call, then.arg(before), now.arg(after));
    }
    const QString sentence = difference.isInState ? Tr::tr("After %1, %2 was %3, and is now %4.")
                                                  : Tr::tr("For %1, %2 was %3, and is now %4.");
    return sentence.arg(call, difference.path, before, after);
}

Finding describe(const Evidence& evidence, MethodId method, const Divergence& divergence) {
    const compare::MethodPair& pair = evidence.experiment.methods[method];
    const compare::Difference& difference = divergence.difference;
    Witness witness = compare::describeCall(
        evidence.experiment, {0, divergence.test, Side::New, divergence.after}, divergence.before);
    compare::involve(witness, difference.path, difference.text);
    const int distance = evidence.distances[method];
    return {.rule = Rule::Divergence,
            .method = pair.id,
            .test = divergence.test->name.id,
            .title = titleOf(pair.latest(), divergence),
            .message = messageOf(pair.latest(), divergence),
            .distance = distance < 0 ? std::nullopt : std::optional(distance),
            .witness = witness};
}

} // namespace

QList<Finding> findDivergences(const Evidence& evidence) {
    const compare::Experiment& experiment = evidence.experiment;
    std::set<MethodId> differing;
    for (const compare::TestCase& test : experiment.tests) {
        differing.insert(test.differing.begin(), test.differing.end());
    }
    const std::vector<MethodId> suspects(differing.begin(), differing.end());
    std::vector<std::optional<Divergence>> divergences(experiment.methods.methods().size());
    run::parallelFor(suspects.size(), [&](std::size_t index) {
        divergences[suspects[index]] = clearestDivergence(experiment, suspects[index]);
    });
    QList<Finding> findings;
    for (const MethodId method : suspects) {
        const std::optional<Divergence>& divergence = divergences[method];
        if (divergence && !isHiddenByItsCallers(experiment, method, divergences)) {
            findings.append(describe(evidence, method, *divergence));
        }
    }
    return findings;
}

} // namespace invar::checks
