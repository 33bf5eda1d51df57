#pragma once

#include "core/compare/correspondence.h"
#include "core/model/source_file.h"
#include "core/trace/call_graph.h"

#include <QSet>

#include <set>

namespace invar::compare {

/// One version of one test, and what it did on each source.
struct TestCase {
    trace::TestName name;
    TestVersion version = TestVersion::Both;
    /// Null where the test does not compile.
    Sided<const trace::TestRun*> runs;

    /// Its outcome changed when it ran again on the same source, so it is evidence of nothing.
    bool isFlaky = false;
    /// It failed there under the probe and passes without, so none of its calls are evidence.
    Sided<bool> wasDisturbed;
    std::map<MethodId, trace::CallMask> masks;
    /// Methods whose calls did not repeat even with the unstable values left out.
    std::set<MethodId> erratic;
    /// Methods whose stable values are not the same on both sources.
    std::set<MethodId> differing;

    Outcome outcome(Side source) const;
    bool isDisturbed() const { return wasDisturbed[Side::Old] || wasDisturbed[Side::New]; }
    bool counts(Side source) const {
        return !isFlaky && !isDisturbed() && ranToItsEnd(outcome(source));
    }
    bool isTwoSided() const { return counts(Side::Old) && counts(Side::New); }
    /// Empty on a source where the test does not count.
    trace::MethodActivity activity(Side source, MethodId method) const;
    const trace::CallMask& mask(MethodId method) const;
    /// The calls that may serve as evidence.
    std::vector<trace::Call> samples(Side source, MethodId method) const;
};

/// The calls that one test made with the same receiver and arguments on both sources.
using SharedCall = Sided<std::vector<trace::Call>>;

std::vector<SharedCall> sharedCalls(const TestCase& test, MethodId method);

/// For each source, a run of its own suite and one of the other commit's changed tests.
struct Runs {
    Sided<trace::Recording> own;
    Sided<trace::Recording> adapted;

    const trace::TestRun* find(const TestCase& test, Side source) const;
};

/// Tests that ran again, those of each version in a process of their own. On both sources a test
/// then comes after the same others, and finds the same static state.
struct Repetitions {
    PerEnum<TestVersion, Sided<trace::Recording>> recordings;

    const trace::TestRun* find(const TestCase& test, Side source) const {
        return recordings[test.version][source].find(test.name.id);
    }
};

/// A changed test gives a case for each commit that has it. Sorted by id.
std::vector<TestCase> pairTests(const Runs& runs, const QSet<QString>& changedTests);

/// All that was observed, ready to compare.
struct Experiment {
    const Correspondence& methods;
    const QList<SourceFile>& files;
    std::vector<TestCase> tests;
    trace::CallGraph graph;
    /// In the source mode, leave out tests that run on one source only.
    bool commonTestsOnly = false;

    bool takesPart(const TestCase& test, Mode mode, Side side) const;
    /// Null if the file that holds the method is unchanged.
    const SourceFile* changedFileOf(MethodId method) const;
    /// The source methods that the code of a test calls, on a source where it counts.
    std::set<MethodId> targetsOf(const TestCase& test, Side source) const;
};

/// The source methods that test code calls.
std::set<MethodId> targetsIn(const trace::Activity& test, const Correspondence& methods);

trace::CallGraph buildCallGraph(const Correspondence& methods, const Runs& runs,
                                const std::vector<TestCase>& tests);

} // namespace invar::compare
