#pragma once

#include "core/trace/recording.h"

#include <QFile>

namespace invar::java {

/// Follows the journal that the launcher writes while it runs (see its Journal.java).
class Journal {
public:
    /// The folder is that of one JVM, with its journal and its trace.
    Journal(const QString& folder, QString module);

    /// Reads the lines that were added. Returns whether there were any.
    bool update();
    /// Notes in the file that the process ended by itself, or for its time limit.
    void close(int status);
    /// Reads what a JVM left. If it was stopped from outside, the results and the trace are cut
    /// back to the tests that need not run again. Returns whether anything is of use.
    bool salvage();

    const QString& traceFile() const { return m_traceFile; }

    QList<trace::TestResult> results;
    /// The classes that were begun, in order.
    QStringList classes;
    /// A line for each class that could not be run, or whose tests overlapped.
    QStringList limits;
    /// The test that has begun and not ended.
    QString running;
    bool timedOut = false;
    /// The process ended between two tests, so that the next gets a fresh heap.
    bool wantsRestart = false;
    /// The process ended because the running test may only have failed for the probe's frames.
    bool wantsLargeStack = false;
    bool isComplete = false;
    /// Empty while the process runs, and if it was stopped from outside.
    std::optional<int> exitStatus;

    trace::TestName nameOf(const QString& testId) const;

private:
    void read(const QStringList& words);
    void dropInvocationsOfLastClass();

    QFile m_file;
    QString m_traceFile;
    /// For each result, how long the trace was by then.
    QList<qint64> m_traceLengths;
    QString m_module;
    QByteArray m_unfinishedLine;
};

} // namespace invar::java
