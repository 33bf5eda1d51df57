#pragma once

#include "core/model/failure.h"
#include "core/model/test.h"
#include "core/trace/activity.h"

#include <QMap>

#include <chrono>
#include <map>
#include <memory>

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
    std::chrono::microseconds duration{};
};

/// What running a suite, or a part of it, gave.
struct RunResult {
    QList<TestResult> tests;
    /// The streams that the probe wrote.
    QStringList traceFiles;
    QStringList limits;
    /// Those that had not ended when the run's time was up.
    QStringList unitsLeft;
    /// Those that could not be loaded, and why.
    QMap<QString, Problem> brokenUnits;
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
    QStringList unitsLeft;
    QMap<QString, Problem> brokenUnits;
    /// They did not run on this commit, and have what they did on an earlier one.
    QSet<QString> borrowedUnits;
    /// Own the values that the calls refer to.
    std::vector<std::unique_ptr<Trace>> traces;

    const TestRun* find(const QString& testId) const;
    /// By any test, fixture or class initialiser.
    bool ranLine(MethodId method, int line) const;
};

/// From the folder of a StoredRun.
Recording loadRecording(const QString& folder, const Vocabulary& vocabulary);

} // namespace invar::trace
