#pragma once

#include "core/trace/recording.h"

#include <QFile>

namespace invar::java {

/// Follows the journal that the launcher writes while it runs (see its Journal.java).
class Journal {
public:
    Journal(const QString& path, QString module) : m_file(path), m_module(std::move(module)) {}

    /// Reads the lines that were added. Returns whether there were any.
    bool update();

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

    trace::TestName nameOf(const QString& testId) const;

private:
    void read(const QStringList& words);

    QFile m_file;
    QString m_module;
    QByteArray m_unfinishedLine;
};

} // namespace invar::java
