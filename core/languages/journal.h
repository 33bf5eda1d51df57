#pragma once

#include "core/trace/recording.h"

#include <QFile>

namespace invar::languages {

/// Follows the journal that a process writes while it runs tests. Each line is an event, as words
/// with tabs between them:
///
///     unit   name
///     start  test
///     end    test, outcome, failure, the length of the trace by then, its microseconds
///     timeout
///     done
///
/// A language may add events of its own.
class Journal {
public:
    /// The folder is that of one process, with its journal and its trace. The prefix goes before a
    /// unit in the names of its tests.
    explicit Journal(const QString& folder, QString unitPrefix = {});
    virtual ~Journal() = default;

    /// Reads the lines that were added. Returns whether there were any.
    bool update();
    /// Notes in the file that the process ended by itself, or for its time limit.
    void close(int status);
    /// Reads what a process left. If it was stopped from outside, the results and the trace are cut
    /// back to the tests that need not run again. Returns whether anything is of use.
    bool salvage();

    const QString& traceFile() const { return m_traceFile; }
    trace::TestName nameOf(const QString& testId) const;

    QList<trace::TestResult> results;
    /// Those that were begun, in order.
    QStringList units;
    /// The test that has begun and not ended.
    QString running;
    bool timedOut = false;
    bool isComplete = false;
    /// Empty while the process runs, and if it was stopped from outside.
    std::optional<int> exitStatus;

protected:
    virtual void readOwnEvent(const QStringList& words) = 0;
    /// Removes the last results, if a process cannot go on right after them.
    virtual void dropWhatRunsAgain() {}

private:
    void read(const QStringList& words);

    QFile m_file;
    QString m_traceFile;
    /// For each result, how long the trace was by then.
    QList<qint64> m_traceLengths;
    QString m_unitPrefix;
    QByteArray m_unfinishedLine;
};

} // namespace invar::languages
