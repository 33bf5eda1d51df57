#pragma once

#include "core/review/review.h"
#include "core/review/run_store.h"
#include "core/suite/invariant_guard.h"

namespace invar::review {

/// The new commit's suite in one language, run by itself. Every function may throw a Failure.
class RecordedSuite {
public:
    RecordedSuite(const Review& review, const languages::Language& language,
                  const run::Cache& cache, run::Job& job);

    const trace::Recording& recording() const { return m_runs.own[Side::New]; }
    std::vector<suite::Cover> lineCovers(const suite::Candidates& candidates) const;
    /// These two run the suite once more.
    std::vector<suite::Cover> branchCovers(const suite::Candidates& candidates) const;
    /// Without the probe, by the id of a test.
    QHash<QString, std::chrono::microseconds> plainDurations() const;
    const compare::Experiment& experiment() const { return m_experiment; }

private:
    run::Job& m_job;
    Options m_options;
    Builds m_builds;
    compare::Correspondence m_methods;
    RunStore m_store;
    compare::Runs m_runs;
    QList<SourceFile> m_noFiles;
    compare::Experiment m_experiment;
};

/// Builds one side by itself, and has the cache keep a run of its suite. Throws a Failure.
void recordSuite(const Review& review, Side side, run::Job& job);

} // namespace invar::review
