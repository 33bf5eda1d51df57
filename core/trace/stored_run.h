#pragma once

#include "core/trace/recording.h"

#include <optional>

namespace invar::trace {

/// By the key of a method, from its lines on one commit to those on a later one.
using MovedLines = QHash<QString, QHash<int, int>>;

/// What is known of a trace that was written on an earlier commit.
struct Provenance {
    /// Those that still count.
    QSet<QString> units;
    /// The private folder in which they ran.
    QString clone;
    MovedLines movedLines;
};

/// The index of a run's folder in the cache.
struct StoredRun {
    /// Without its trace files.
    RunResult result;
    /// For each trace, nothing if it is of this commit.
    QList<std::optional<Provenance>> traces;

    static StoredRun read(const QString& folder);
    void write(const QString& folder) const;
    static QString traceFile(const QString& folder, qsizetype number);
};

/// Copies a run into a folder, with its traces compressed.
void storeRun(const RunResult& run, const QString& folder);
/// Stores a run, which may be missing, together with some units of an earlier commit's.
void joinRuns(const QString& own, const QString& lender, const Provenance& loan,
              const QString& folder);

} // namespace invar::trace
