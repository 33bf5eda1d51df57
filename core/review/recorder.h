#pragma once

#include "core/compare/experiment.h"
#include "core/review/focus.h"
#include "core/review/run_store.h"

namespace invar::review {

/// How much of the suites to run.
struct Portion {
    /// In this order. Empty for all, in the order of their names.
    std::optional<QStringList> units;
    /// For each side. A later run of the same units goes on where this one stopped.
    std::optional<std::chrono::milliseconds> time;
};

/// Runs tests on the two builds, through the cache.
class Recorder {
public:
    Recorder(const languages::Language& language, const Sided<Build>& builds,
             const compare::Correspondence& methods, const run::Cache& cache,
             const Options& options, run::Job& job);

    using State = RunStore::State;

    /// Each commit's suite on its own source. Of a run that was stopped, only the tests count that
    /// the other side has come to as well.
    Sided<trace::Recording> recordSuites(const Portion& portion) const;
    /// Of the side that the cache has less of.
    State stateOf(const Portion& portion) const;
    /// Runs again the tests of which the focus wants more. All later runs keep that focus.
    void deepen(Sided<trace::Recording>& suites, const Focus& focus);
    /// On each source, the changed tests as the other commit has them.
    Sided<trace::Recording> recordAdapted(const Sided<trace::Recording>& suites,
                                          const QSet<QString>& changedTests);
    /// The tests once more, apart from their suites. Each round is a run of its own in the cache.
    compare::Repetitions repeat(const std::vector<compare::TestCase*>& tests,
                                languages::Perturbation perturbation, int round = 0) const;

private:
    using Names = QList<trace::TestName>;

    /// Returns the folder in the cache.
    QString adaptTests(Side source, const Names& wanted) const;
    languages::RunRequest requestFor(Side source, Side tests) const;
    languages::RunRequest suiteRequest(Side side, const Portion& portion) const;
    trace::Recording record(Side source, Side tests, const Names& only,
                            languages::Perturbation perturbation = {}, int round = 0) const;

    const languages::Language& m_language;
    const Sided<Build>& m_builds;
    const run::Cache& m_cache;
    RunStore m_runs;
    run::Job& m_job;
    const compare::Correspondence& m_methods;
    QStringList m_testsInFocus;
    Sided<QStringList> m_methodsInFocus;
    Sided<trace::Vocabulary> m_vocabularies;
    /// For each source, the folder with the other commit's tests.
    Sided<QString> m_adapted;
};

} // namespace invar::review
