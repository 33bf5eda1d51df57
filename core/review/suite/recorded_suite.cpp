#include "core/review/suite/recorded_suite.h"

#include "core/model/tr.h"
#include "core/review/loading.h"

namespace invar::review {
namespace {

Options withAllTests(Options options) {
    options.runsAllTests = true;
    return options;
}

Sided<Commit> alone(const Review& review, Side side) {
    return {{Commit(), review.sourceOnly().sides[side]}};
}

compare::Runs runOf(const RunStore& store, const Builds& builds,
                    const compare::Correspondence& methods, run::Job& job) {
    job.beginStage(Tr::tr("Running the suite"));
    compare::Runs runs;
    if (builds.sides[Side::New].exists()) {
        runs.own[Side::New] = store.load(Side::New, store.requestFor(Side::New, Side::New),
                                         methods.vocabulary(Side::New));
    }
    return runs;
}

compare::Experiment experimentOf(const compare::Correspondence& methods, const compare::Runs& runs,
                                 const QList<SourceFile>& files) {
    QSet<QString> ids;
    for (const auto& [id, test] : runs.own[Side::New].tests) {
        ids.insert(id);
    }
    std::vector<compare::TestCase> tests = compare::pairTests(runs, ids);
    trace::CallGraph graph = compare::buildCallGraph(methods, runs, tests);
    return {methods, files, std::move(tests), std::move(graph)};
}

} // namespace

RecordedSuite::RecordedSuite(const Review& review, const languages::Language& language,
                             const run::Cache& cache, run::Job& job)
    : m_job(job), m_options(withAllTests(review.options())),
      m_builds(review.build(language, alone(review, Side::New), cache, job)),
      m_methods(readOutlines(m_builds.sides), language.dialect()),
      m_store(language, m_builds.sides, cache, m_options, job),
      m_runs(runOf(m_store, m_builds, m_methods, job)),
      m_experiment(experimentOf(m_methods, m_runs, m_noFiles)) {}

std::vector<suite::Cover> RecordedSuite::lineCovers(const suite::Candidates& candidates) const {
    return suite::coversOf(recording(), m_methods, candidates);
}

std::vector<suite::Cover> RecordedSuite::branchCovers(const suite::Candidates& candidates) const {
    m_job.beginStage(Tr::tr("Running the suite for its branches"));
    languages::RunRequest request = m_store.requestFor(Side::New, Side::New);
    request.purpose = languages::Purpose::Branches;
    return suite::coversOf(m_store.load(Side::New, request, m_methods.vocabulary(Side::New)),
                           m_methods, candidates);
}

QHash<QString, std::chrono::microseconds> RecordedSuite::plainDurations() const {
    m_job.beginStage(Tr::tr("Timing the suite without the probe"));
    languages::RunRequest request = m_store.requestFor(Side::New, Side::New);
    request.perturbation = languages::Perturbation::Unobserved;
    const trace::StoredRun stored = trace::StoredRun::read(m_store.folderOf(Side::New, request));
    QHash<QString, std::chrono::microseconds> durations;
    for (const trace::TestResult& test : stored.result.tests) {
        durations[test.name.id] += test.duration;
    }
    return durations;
}

void recordSuite(const Review& review, Side side, run::Job& job) {
    const run::Cache cache(review.options().cacheFolder);
    const Options options = withAllTests(review.options());
    for (const languages::Language* language : review.languages().chosen) {
        const Builds builds = review.build(*language, alone(review, side), cache, job);
        if (builds.sides[Side::New].exists()) {
            job.beginStage(Tr::tr("Running the suite"));
            const RunStore store(*language, builds.sides, cache, options, job);
            store.folderOf(Side::New, store.requestFor(Side::New, Side::New));
        }
    }
}

} // namespace invar::review
