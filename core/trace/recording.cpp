#include "core/trace/recording.h"

#include "core/run/files.h"
#include "core/trace/trace_reader.h"

#include "core/trace/stored_run.h"
#include <algorithm>

namespace invar::trace {
namespace {

Activity* activityOf(const Scope& scope, Recording& recording) {
    if (scope.kind == format::ScopeKind::ClassInitialization) {
        return &recording.classInitialization;
    }
    if (scope.kind == format::ScopeKind::Fixture) {
        return &recording.fixtures[scope.name];
    }
    const auto test = recording.tests.find(scope.name);
    return test == recording.tests.end() ? nullptr : &test->second.activity;
}

/// Each of the runs that a recording is made of has initialised its classes anew.
void dropRepeatedCalls(const Activity& known, Scope& scope) {
    QSet<std::pair<int, int>> edges;
    for (const Edge& edge : known.calls) {
        edges.insert({edge.from, edge.to});
    }
    std::erase_if(scope.tallies, [&](const Tally& tally) {
        return tally.kind == format::TallyKind::Followed
               || (tally.kind == format::TallyKind::Called
                   && edges.contains({tally.first, tally.second}));
    });
}

void addTrace(const QString& file, const Vocabulary& vocabulary, Recording& recording) {
    const bool isBorrowed = vocabulary.wantsScope != nullptr;
    auto trace =
        readTrace(run::readCompressed(file), vocabulary, [&](const Trace& read, Scope scope) {
            Activity* activity = activityOf(scope, recording);
            if (activity != nullptr && isBorrowed && scope.name.isEmpty()) {
                dropRepeatedCalls(*activity, scope);
            }
            if (activity != nullptr) {
                activity->add(read, std::move(scope));
            }
        });
    if (!trace) {
        run::failAsDamaged(file);
    }
    recording.notes.insert(recording.notes.end(), trace->notes.begin(), trace->notes.end());
    recording.traces.push_back(std::move(trace));
}

Vocabulary forBorrowed(Vocabulary vocabulary, const Provenance& provenance,
                       const Recording& recording) {
    vocabulary.privateFolders.append(provenance.clone);
    for (const auto& [key, lines] : provenance.movedLines.asKeyValueRange()) {
        vocabulary.movedLines.insert(vocabulary.methods.value(key, noMethod), lines);
    }
    vocabulary.wantsScope = [&](format::ScopeKind kind, const QString& name) {
        const TestRun* test = kind == format::ScopeKind::Test ? recording.find(name) : nullptr;
        return name.isEmpty()
               || provenance.units.contains(test == nullptr ? name : test->result.name.unit);
    };
    return vocabulary;
}

} // namespace

const TestRun* Recording::find(const QString& testId) const {
    const auto found = tests.find(testId);
    return found == tests.end() ? nullptr : &found->second;
}

bool Recording::ranLine(MethodId method, int line) const {
    return std::ranges::any_of(traces, [&](const std::unique_ptr<Trace>& trace) {
        return trace->linesRun.contains({method, line});
    });
}

Recording loadRecording(const QString& folder, const Vocabulary& vocabulary) {
    const auto [result, traces] = StoredRun::read(folder);
    Recording recording{
        .limits = result.limits, .unitsLeft = result.unitsLeft, .brokenUnits = result.brokenUnits};
    for (const TestResult& test : result.tests) {
        const auto [known, isNew] = recording.tests.try_emplace(test.name.id, TestRun{test});
        if (!isNew && test.outcome > known->second.result.outcome) {
            known->second.result = test;
        }
    }
    for (qsizetype index = 0; index < traces.size(); ++index) {
        const std::optional<Provenance>& provenance = traces[index];
        addTrace(StoredRun::traceFile(folder, index),
                 provenance ? forBorrowed(vocabulary, *provenance, recording) : vocabulary,
                 recording);
        recording.borrowedUnits += provenance ? provenance->units : QSet<QString>();
    }
    return recording;
}

} // namespace invar::trace
