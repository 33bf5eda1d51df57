#pragma once

#include "core/model/test.h"
#include "core/trace/call.h"

#include <QMap>

#include <map>
#include <memory>
#include <set>

namespace invar::trace {

/// A test, and what a language needs to run it again.
struct TestName {
    QString id;
    /// What is launched to run the test. It is also the name of the test's fixture.
    QString unit;
};

struct TestResult {
    TestName name;
    Outcome outcome = Outcome::Skipped;
    QString failure;
};

/// What running a suite, or a part of it, gave.
struct RunResult {
    QList<TestResult> tests;
    /// The streams that the probe wrote.
    QStringList traceFiles;
    QStringList limits;
};

struct Edge {
    MethodId from = noMethod;
    MethodId to = noMethod;
    qint64 count = 0;
};

/// What one test, or one fixture, did with one method.
struct MethodActivity {
    qint64 calls = 0;
    qint64 recordedCalls = 0;
    /// The count of every exit that was taken, coded as in trace_format.h.
    std::map<int, qint64> exits;
    /// Distinct, in the order in which the process first made them.
    std::vector<Call> samples;

    bool isSampled() const { return recordedCalls < calls; }
};

struct Activity {
    std::map<MethodId, MethodActivity> methods;
    /// From a caller to its callee.
    std::vector<Edge> calls;
    /// From a method to the one that its caller ran next.
    std::vector<Edge> successions;
    /// For the methods that the vocabulary names, the lines that ran.
    std::set<std::pair<MethodId, int>> lines;
    /// The paths of the files that were opened, each with the method that was running, if any.
    std::set<std::pair<QString, MethodId>> files;
    /// Those that ran source code.
    qint64 threads = 0;

    /// An empty activity for a method that did not run.
    const MethodActivity& of(MethodId method) const;
};

struct TestRun {
    TestResult result;
    Activity activity;
};

/// One run of a suite, or of a part of it, in memory.
struct Recording {
    std::map<QString, TestRun> tests;
    /// What ran between the tests of each unit.
    std::map<QString, Activity> fixtures;
    Activity classInitialization;
    std::vector<Note> notes;
    QStringList limits;
    /// Own the values that the calls refer to.
    std::vector<std::unique_ptr<Trace>> traces;

    const TestRun* find(const QString& testId) const;
    /// By any test, fixture or class initialiser.
    bool ranLine(MethodId method, int line) const;
};

/// Moves a run into a folder, with its traces compressed.
void storeRun(const RunResult& run, const QString& folder);
Recording loadRecording(const QString& folder, const Vocabulary& vocabulary);

} // namespace invar::trace
