#include "core/compare/divergence.h"

#include "core/run/parallel.h"

#include <algorithm>

namespace invar::compare {
namespace {

using trace::Call;
using CallPair = Sided<const Call*>;

/// A call that depends on hidden state ends in several ways.
std::vector<const Call*> endingsOnlyOn(Side source, const SharedCall& calls,
                                       const trace::CallMask& mask) {
    std::set<quint64> others;
    for (const Call& other : calls[opposite(source)]) {
        others.insert(other.outcomeDigest(mask));
    }
    std::vector<const Call*> found;
    for (const Call& call : calls[source]) {
        if (!others.contains(call.outcomeDigest(mask))) {
            found.push_back(&call);
        }
    }
    return found;
}

/// A constructor has no receiver on entry, but one that runs for two subclasses is not one call.
bool haveLikeReceivers(const Call& before, const Call& after) {
    const trace::Value first = before.exit().slot(0);
    const trace::Value second = after.exit().slot(0);
    return first.isNull() || second.isNull() || first.typeName() == second.typeName();
}

std::optional<CallPair> divergingPair(const SharedCall& calls, const trace::CallMask& mask) {
    const std::vector<const Call*> afters = endingsOnlyOn(Side::New, calls, mask);
    for (const Call* before : endingsOnlyOn(Side::Old, calls, mask)) {
        const auto after = std::ranges::find_if(
            afters, [&](const Call* call) { return haveLikeReceivers(*before, *call); });
        if (after != afters.end()) {
            return CallPair{{before, *after}};
        }
    }
    return std::nullopt;
}

std::optional<Divergence> clearestDivergence(const Experiment& experiment, MethodId method) {
    std::optional<Divergence> clearest;
    for (const TestCase& test : experiment.tests) {
        for (const Divergence& found : divergencesIn(experiment, test, method)) {
            if (!clearest || found.difference.place < clearest->difference.place) {
                clearest = found;
            }
        }
        if (clearest && clearest->difference.place == Difference::Place::WholeOutcome) {
            break;
        }
    }
    return clearest;
}

/// The diverging calls of one test, by their stacks.
using Stacks = std::vector<std::vector<MethodId>>;

Stacks divergingStacks(const Experiment& experiment, const TestCase& test,
                       const Divergences& divergences) {
    Stacks stacks;
    for (const auto& [method, clearest] : divergences) {
        for (const Divergence& found : divergencesIn(experiment, test, method)) {
            stacks.push_back(found.before.stack());
            stacks.push_back(found.after.stack());
        }
    }
    return stacks;
}

/// An edited method is a likelier cause than a deeper one that it called back.
std::optional<MethodId> deepestWithin(MethodId method, const Stacks& stacks,
                                      const Correspondence& methods) {
    std::optional<MethodId> deepest;
    std::pair<bool, std::ptrdiff_t> best{methods[method].isEdited(), 0};
    for (const std::vector<MethodId>& stack : stacks) {
        const auto caller = std::ranges::find(stack, method);
        if (caller == stack.end()) {
            continue;
        }
        if (const std::pair rank(methods[stack.front()].isEdited(), caller - stack.begin());
            rank.second > 0 && rank > best) {
            best = rank;
            deepest = stack.front();
        }
    }
    return deepest;
}

MethodId rootOf(MethodId method, const std::map<MethodId, MethodId>& causes) {
    while (causes.contains(method)) {
        method = causes.at(method);
    }
    return method;
}

} // namespace

std::vector<Divergence> divergencesIn(const Experiment& experiment, const TestCase& test,
                                      MethodId method) {
    constexpr std::size_t mostKept = 16;
    const trace::Signature& signature = experiment.methods[method].latest().signature;
    const trace::CallMask& mask = test.mask(method);
    std::vector<Divergence> found;
    if (!test.differing.contains(method)) {
        return found;
    }
    for (const SharedCall& calls : sharedCalls(test, method)) {
        const auto pair = found.size() < mostKept ? divergingPair(calls, mask) : std::nullopt;
        if (const auto difference = pair ? firstDifference(*pair, signature, mask) : std::nullopt) {
            found.push_back({&test, *(*pair)[Side::Old], *(*pair)[Side::New], *difference});
        }
    }
    return found;
}

Divergences findDivergences(const Experiment& experiment) {
    std::set<MethodId> differing;
    for (const TestCase& test : experiment.tests) {
        differing.insert(test.differing.begin(), test.differing.end());
    }
    const std::vector<MethodId> suspects(differing.begin(), differing.end());
    std::vector<std::optional<Divergence>> found(suspects.size());
    run::parallelFor(suspects.size(), [&](std::size_t index) {
        found[index] = clearestDivergence(experiment, suspects[index]);
    });
    Divergences divergences;
    for (std::size_t index = 0; index < suspects.size(); ++index) {
        if (const std::optional<Divergence>& divergence = found[index]) {
            divergences.emplace(suspects[index], *divergence);
        }
    }
    return divergences;
}

std::map<MethodId, MethodId> findCauses(const Experiment& experiment,
                                        const Divergences& divergences) {
    std::map<const TestCase*, Stacks> stacks;
    std::map<MethodId, MethodId> causes;
    for (const auto& [method, divergence] : divergences) {
        const auto [ofTest, isNew] = stacks.try_emplace(divergence.test);
        if (isNew) {
            ofTest->second = divergingStacks(experiment, *divergence.test, divergences);
        }
        const auto cause = deepestWithin(method, ofTest->second, experiment.methods);
        // Methods that call each other must not each be the other's cause.
        if (cause && rootOf(*cause, causes) != method) {
            causes[method] = *cause;
        }
    }
    for (auto& [method, cause] : causes) {
        cause = rootOf(cause, causes);
    }
    return causes;
}

} // namespace invar::compare
