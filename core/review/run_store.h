#pragma once

#include "core/review/builds.h"
#include "core/trace/stored_run.h"

namespace invar::review {

/// Runs tests on two builds, unless the cache has that run.
class RunStore {
public:
    enum class State : std::uint8_t { Absent, Begun, Recorded };

    /// All must outlive it.
    RunStore(const languages::Language& language, const Sided<Build>& builds,
             const run::Cache& cache, const Options& options, run::Job& job);

    /// For the whole suite.
    languages::RunRequest requestFor(Side source, Side tests) const;
    State stateOf(Side source, const languages::RunRequest& request) const;
    /// Of a StoredRun. The request must not stop early.
    QString folderOf(Side source, const languages::RunRequest& request) const;
    trace::Recording load(Side source, const languages::RunRequest& request,
                          trace::Vocabulary vocabulary) const;
    /// Runs only the new suite's other units. The result stands for that suite from now on, unless
    /// all tests are asked to run.
    void recordWithLoan(const trace::Provenance& loan) const;

private:
    QString keyOf(Side source, const languages::RunRequest& request) const;
    /// That of a suite with borrowed units, if only this is there and will do.
    QString storedKeyOf(Side source, const languages::RunRequest& request) const;
    /// Tells the listener of a run that was stopped, while its folder is still there.
    QString obtain(const QString& key, const languages::RunRequest& request,
                   const run::Cache::Maker& ifStopped) const;
    trace::RunResult runIn(const QString& scratch, languages::RunRequest request) const;

    const languages::Language& m_language;
    const Sided<Build>& m_builds;
    const run::Cache& m_cache;
    const Options& m_options;
    run::Job& m_job;
};

QString digestOfNames(const QList<trace::TestName>& names);

} // namespace invar::review
