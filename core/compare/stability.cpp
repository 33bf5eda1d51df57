#include "core/compare/stability.h"

#include <algorithm>
#include <unordered_set>

namespace invar::compare {
namespace {

using run::mixHash;
using trace::Call;
using trace::CallMask;
using trace::Mask;
using trace::State;
using trace::Value;

/// One thing from each of two runs of the same program.
template <typename T>
using Twice = std::array<T, 2>;

using Calls = std::vector<Call>;

/// A value at some path, with the indices of the lists on the way there.
struct Placed {
    Value value;
    quint64 position = 0;
};

template <typename Item, typename DigestOf>
std::vector<quint64> digestSet(const std::vector<Item>& items, DigestOf digestOf) {
    std::vector<quint64> digests(items.size());
    std::ranges::transform(items, digests.begin(), digestOf);
    std::ranges::sort(digests);
    digests.erase(std::ranges::unique(digests).begin(), digests.end());
    return digests;
}

template <typename Item, typename DigestOf>
bool agree(const std::vector<Item>& first, const std::vector<Item>& second, DigestOf digestOf) {
    return digestSet(first, digestOf) == digestSet(second, digestOf);
}

bool agreeIn(const Twice<std::vector<Placed>>& values, quint64 (Value::*aspect)() const) {
    return agree(values[0], values[1], [&](const Placed& item) {
        return mixHash(item.position, (item.value.*aspect)());
    });
}

struct Branch {
    QString label;
    Twice<std::vector<Placed>> values;
};

std::map<quint64, Branch> branchesOf(const Twice<std::vector<Placed>>& values) {
    std::map<quint64, Branch> branches;
    for (std::size_t run = 0; run < values.size(); ++run) {
        std::unordered_set<quint64> seen;
        for (const Placed& parent : values[run]) {
            if (!seen.insert(mixHash(parent.position, parent.value.digest())).second) {
                continue;
            }
            parent.value.forEachChild([&](const trace::Child& child) {
                const auto [branch, isNew] = branches.try_emplace(child.step);
                if (isNew && child.field != nullptr) {
                    branch->second.label = child.field->label;
                } else if (isNew && parent.value.isCollection()) {
                    branch->second.label = QStringLiteral("[]");
                }
                branch->second.values[run].push_back(
                    {child.value, mixHash(parent.position, child.position)});
            });
        }
    }
    return branches;
}

void addChild(Mask& parent, quint64 step, const QString& label, Mask child) {
    if (!child.isEmpty()) {
        child.step = step;
        child.label = label;
        parent.children.push_back(std::move(child));
    }
}

/// Each part of a value may repeat while the way in which the parts combine does not, as when
/// random choices pair them up. A coarse mask then leaves out the smallest whole that varies.
enum class Grain : std::uint8_t { Fine, Coarse };

bool agreeUnder(const Mask& mask, const Twice<std::vector<Placed>>& values) {
    return agree(values[0], values[1], [&](const Placed& item) {
        return mixHash(item.position, trace::maskedDigest(item.value, mask));
    });
}

Mask maskOfValues(const Twice<std::vector<Placed>>& values, Grain grain = Grain::Fine) {
    if (agreeIn(values, &Value::digest)) {
        return {};
    }
    if (!agreeIn(values, &Value::shape)) {
        return {.level = Mask::Level::Everything};
    }
    Mask mask{.level =
                  agreeIn(values, &Value::content) ? Mask::Level::Stable : Mask::Level::Content};
    for (const auto& [step, branch] : branchesOf(values)) {
        Mask below = maskOfValues(branch.values, grain);
        if (grain == Grain::Coarse && !agreeUnder(below, branch.values)) {
            below = {.level = Mask::Level::Everything};
        }
        addChild(mask, step, branch.label, std::move(below));
    }
    return mask;
}

Mask maskOfStates(const Calls& first, const Calls& second, State (Call::*stateOf)() const,
                  Grain grain = Grain::Fine) {
    std::map<int, Twice<std::vector<Placed>>> bySlot;
    for (const Calls* calls : {&first, &second}) {
        for (const Call& call : *calls) {
            const State state = (call.*stateOf)();
            for (int slot = 0; slot < state.slotCount(); ++slot) {
                bySlot[slot][calls == &first ? 0 : 1].push_back({state.slot(slot)});
            }
        }
    }
    Mask mask;
    for (const auto& [slot, values] : bySlot) {
        addChild(mask, static_cast<quint64>(slot), {}, maskOfValues(values, grain));
    }
    if (!agree(first, second,
               [&](const Call& call) { return (call.*stateOf)().aliasingDigest(); })) {
        addChild(mask, State::aliasingStep, {}, {.level = Mask::Level::Everything});
    }
    return mask;
}

/// An effect that some calls lack counts as null in them, so that its absence can vary too.
Mask maskOfEffects(const Calls& first, const Calls& second) {
    Twice<std::vector<Placed>> effects;
    for (const Calls* calls : {&first, &second}) {
        for (const Call& call : *calls) {
            effects[calls == &first ? 0 : 1].push_back({call.effects()});
        }
    }
    Mask mask;
    for (auto& [step, branch] : branchesOf(effects)) {
        for (std::size_t run = 0; run < effects.size(); ++run) {
            const auto lacksIt = [&, &step = step](const Placed& all) {
                return !all.value.field(step).has_value();
            };
            if (std::ranges::any_of(effects[run], lacksIt)) {
                branch.values[run].emplace_back();
            }
        }
        addChild(mask, step, branch.label.mid(1), maskOfValues(branch.values));
    }
    return mask;
}

void maskOutcomes(const Calls& first, const Calls& second, CallMask& mask) {
    mask.exit.merge(maskOfStates(first, second, &Call::exit));
    mask.effects.merge(maskOfEffects(first, second));
}

quint64 digestOf(const Call& call, const CallMask& mask) {
    return mixHash(call.entryDigest(mask), call.outcomeDigest(mask));
}

bool agreeUnder(const CallMask& mask, const Calls& first, const Calls& second) {
    return agree(first, second, [&](const Call& call) { return digestOf(call, mask); });
}

/// A random boolean takes both values in both runs. It shows only when calls are compared one by
/// one.
void maskByEntry(const Calls& first, const Calls& second, CallMask& mask) {
    std::map<quint64, Twice<Calls>> byEntry;
    for (const Calls* calls : {&first, &second}) {
        for (const Call& call : *calls) {
            byEntry[call.entryDigest(mask)][calls == &first ? 0 : 1].push_back(call);
        }
    }
    for (const auto& [entry, calls] : byEntry) {
        if (!calls[0].empty() && !calls[1].empty()) {
            maskOutcomes(calls[0], calls[1], mask);
        }
    }
}

void maskFinely(const Calls& first, const Calls& second, CallMask& mask) {
    mask.entry.merge(maskOfStates(first, second, &Call::entry));
    maskOutcomes(first, second, mask);
}

void maskCoarsely(const Calls& first, const Calls& second, CallMask& mask) {
    mask.entry.merge(maskOfStates(first, second, &Call::entry, Grain::Coarse));
    mask.exit.merge(maskOfStates(first, second, &Call::exit, Grain::Coarse));
}

/// Returns whether the calls repeat under the widened mask.
bool widenMask(const Calls& first, const Calls& second, CallMask& mask) {
    if (first.empty() != second.empty()) {
        return false;
    }
    // Each step leaves out more than the one before.
    for (const auto step : {maskFinely, maskByEntry, maskCoarsely}) {
        if (agreeUnder(mask, first, second)) {
            break;
        }
        step(first, second, mask);
    }
    const auto withLine = [&](const Call& call) {
        return mixHash(digestOf(call, mask), static_cast<quint64>(call.line()));
    };
    if (agree(first, second, withLine)) {
        return true;
    }
    mask.hidesLines = true;
    return agreeUnder(mask, first, second);
}

std::set<MethodId> methodsRunBy(const TestCase& test) {
    std::set<MethodId> methods;
    for (const Side source : allSides) {
        if (test.counts(source)) {
            for (const MethodId method : test.runs[source]->activity.methods()) {
                methods.insert(method);
            }
        }
    }
    return methods;
}

/// A budget that spans several tests may run out in another one on each source.
bool wasOnlyCounted(const TestCase& test, MethodId method) {
    return std::ranges::any_of(allSides, [&](Side source) {
        const trace::MethodActivity activity = test.activity(source, method);
        return activity.calls > 0 && activity.recordedCalls == 0;
    });
}

void maskMethod(TestCase& test, MethodId method, const Sided<const trace::TestRun*>& again) {
    CallMask mask = test.mask(method);
    for (const Side source : allSides) {
        if (test.counts(source)
            && !widenMask(test.samples(source, method), again[source]->activity.of(method).samples,
                          mask)) {
            test.erratic.insert(method);
            return;
        }
    }
    if (!mask.isEmpty()) {
        test.masks[method] = std::move(mask);
    }
}

} // namespace

void findDifferingMethods(TestCase& test) {
    test.differing.clear();
    for (const MethodId method : methodsRunBy(test)) {
        if (!agreeUnder(test.mask(method), test.samples(Side::Old, method),
                        test.samples(Side::New, method))
            && !wasOnlyCounted(test, method)) {
            test.differing.insert(method);
        }
    }
}

bool hasOtherOutcome(const TestCase& test) {
    const Outcome before = test.outcome(Side::Old);
    const Outcome after = test.outcome(Side::New);
    const auto isVerdict = [](Outcome outcome) {
        return outcome == Outcome::Passed || isBad(outcome);
    };
    // Whether a test that cannot finish crashes first or times out depends on the machine's load.
    const bool endsSomewhere = ranToItsEnd(before) || ranToItsEnd(after);
    return !test.isFlaky && before != after && endsSomewhere && isVerdict(before)
           && isVerdict(after);
}

bool needsConfirming(const TestCase& test) {
    const bool canWitness = test.counts(Side::Old) || test.counts(Side::New);
    const bool outcomesDiffer = test.outcome(Side::Old) != test.outcome(Side::New);
    return canWitness
           && (test.version != TestVersion::Both || outcomesDiffer || !test.differing.empty());
}

bool hasSameOutcomes(const TestCase& test, const Repetitions& repetitions) {
    return std::ranges::all_of(allSides, [&](Side source) {
        const trace::TestRun* again = repetitions.find(test, source);
        return test.outcome(source) == Outcome::Incompatible
               || (again != nullptr && again->result.outcome == test.outcome(source));
    });
}

void maskWhatVaries(TestCase& test, const Repetitions& repetitions) {
    const Sided<const trace::TestRun*> again{
        {repetitions.find(test, Side::Old), repetitions.find(test, Side::New)}};
    // What an unchanged test did alike on both sources is no witness, and is better kept whole.
    const bool isUnchanged = test.version == TestVersion::Both;
    for (const MethodId method : isUnchanged ? test.differing : methodsRunBy(test)) {
        maskMethod(test, method, again);
    }
    findDifferingMethods(test);
}

} // namespace invar::compare
