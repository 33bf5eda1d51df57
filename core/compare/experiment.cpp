#include "core/compare/experiment.h"

#include <unordered_map>

namespace invar::compare {

Outcome TestCase::outcome(Side source) const {
    if (wasDisturbed[source]) {
        return Outcome::Passed;
    }
    return runs[source] == nullptr ? Outcome::Incompatible : runs[source]->result.outcome;
}

trace::MethodActivity TestCase::activity(Side source, MethodId method) const {
    return counts(source) ? runs[source]->activity.of(method) : trace::MethodActivity();
}

const trace::CallMask& TestCase::mask(MethodId method) const {
    const auto found = masks.find(method);
    return found == masks.end() ? trace::CallMask::none() : found->second;
}

std::vector<trace::Call> TestCase::samples(Side source, MethodId method) const {
    return erratic.contains(method) ? std::vector<trace::Call>() : activity(source, method).samples;
}

std::vector<SharedCall> sharedCalls(const TestCase& test, MethodId method) {
    std::vector<SharedCall> calls;
    std::unordered_map<quint64, std::size_t> byEntry;
    for (const Side source : allSides) {
        for (const trace::Call& call : test.samples(source, method)) {
            const auto [known, isNew] =
                byEntry.try_emplace(call.entryDigest(test.mask(method)), calls.size());
            if (isNew) {
                calls.emplace_back();
            }
            calls[known->second][source].push_back(call);
        }
    }
    std::erase_if(calls, [](const SharedCall& call) {
        return call[Side::Old].empty() || call[Side::New].empty();
    });
    return calls;
}

const trace::TestRun* Runs::find(const TestCase& test, Side source) const {
    const bool isOwn = test.version != versionOf(opposite(source));
    return (isOwn ? own : adapted)[source].find(test.name.id);
}

std::vector<TestCase> pairTests(const Runs& runs, const QSet<QString>& changedTests) {
    std::vector<TestCase> tests;
    for (const Side side : allSides) {
        for (const auto& [id, run] : runs.own[side].tests) {
            if (changedTests.contains(id)) {
                tests.push_back({run.result.name, versionOf(side)});
            } else if (side == Side::New) {
                tests.push_back({run.result.name, TestVersion::Both});
            }
        }
    }
    for (TestCase& test : tests) {
        test.runs = {{runs.find(test, Side::Old), runs.find(test, Side::New)}};
    }
    std::ranges::stable_sort(tests, {}, [](const TestCase& test) { return test.name.id; });
    return tests;
}

bool Experiment::takesPart(const TestCase& test, Mode mode, Side side) const {
    if (mode == Mode::Source && commonTestsOnly) {
        return test.isTwoSided();
    }
    return invar::takesPart(test.version, mode, side) && test.counts(sourceOf(mode, side));
}

const SourceFile* Experiment::changedFileOf(MethodId method) const {
    const auto found = std::ranges::find_if(files, [&](const SourceFile& file) {
        return file.path[Side::New] == methods[method].latest().location.file;
    });
    return found == files.end() ? nullptr : &*found;
}

std::set<MethodId> Experiment::targetsOf(const TestCase& test, Side source) const {
    return targetsIn(test.runs[source]->activity, methods);
}

std::set<MethodId> targetsIn(const trace::Activity& test, const Correspondence& methods) {
    std::set<MethodId> targets;
    for (const trace::Edge& edge : test.calls) {
        const bool isFromTest = edge.from != trace::noMethod && methods[edge.from].latest().isTest;
        if (isFromTest && !methods[edge.to].latest().isTest) {
            targets.insert(edge.to);
        }
    }
    return targets;
}

trace::CallGraph buildCallGraph(const Correspondence& methods, const Runs& runs,
                                const std::vector<TestCase>& tests) {
    trace::CallGraph graph(methods.methods().size());
    for (const Side source : allSides) {
        for (const TestCase& test : tests) {
            if (ranToItsEnd(test.outcome(source))) {
                graph.add(source, test.runs[source]->activity);
            }
        }
        for (const auto& [unit, activity] : runs.own[source].fixtures) {
            graph.add(source, activity);
        }
        graph.add(source, runs.own[source].classInitialization);
    }
    return graph;
}

} // namespace invar::compare
