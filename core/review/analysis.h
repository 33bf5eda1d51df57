#pragma once

#include "core/review/methods.h"
#include "core/review/options.h"
#include "core/review/pace/likelihood.h"
#include "core/review/recorder.h"

namespace invar::review {

/// Gets a report on what is known so far, on a working thread, while the analysis goes on.
using EarlyResults = std::function<void(const Report&)>;

/// Runs the tests of two good builds, and compares them. Several threads may share it.
class Analysis {
public:
    /// All must outlive it.
    Analysis(const languages::Language& language, const Builds& builds, const run::Cache& cache,
             const Options& options, const Report& sourceOnly);

    Ranking rank() const { return rankUnits(m_units, m_methods); }
    Recorder::State stateOf(const Portion& portion) const;
    /// The listener gets what the tests show, if generated calls, proofs or analysers follow.
    Report run(const Portion& portion, run::Job& job, const EarlyResults& whenTested = {}) const;
    /// Leaves it in the cache, for an analysis with so many Options::shares.
    void inferShare(int index, run::Job& job) const;

private:
    struct Observation;

    /// Runs all the tests that the review needs.
    Observation observe(const Portion& portion, run::Job& job) const;
    void borrow(run::Job& job) const;
    /// Hands the tests over.
    compare::Experiment experimentOf(Observation& observed) const;
    void applyRules(const compare::Experiment& experiment, Report& report, run::Job& job) const;
    /// Needs the findings and the dependencies of the report.
    QList<Inferred> infer(const compare::Experiment& experiment, const Report& report, Share share,
                          run::Job& job) const;
    void describe(const compare::Experiment& experiment, Observation& observed,
                  run::Job& job) const;
    static Verdict verdictOf(const compare::Experiment& experiment, const Observation& observed);
    Recorder recorderFor(run::Job& job) const;
    Extent extentOf(const Portion& portion, const Sided<trace::Recording>& suites) const;

    const languages::Language& m_language;
    const Builds& m_builds;
    const run::Cache& m_cache;
    const Options& m_options;
    const Report& m_sourceOnly;
    compare::Correspondence m_methods;
    /// Of both commits.
    QList<languages::TestUnit> m_units;
};

} // namespace invar::review
