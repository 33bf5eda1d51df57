#include "core/review/analysis.h"

#include "core/checks/findings.h"
#include "core/checks/verdict.h"
#include "core/compare/changed_tests.h"
#include "core/model/tr.h"
#include "core/review/call_mapping.h"
#include "core/review/changed_files.h"
#include "core/review/confirmation.h"
#include "core/review/coverage.h"
#include "core/review/dependencies.h"
#include "core/review/generation.h"
#include "core/review/limits.h"
#include "core/review/loading.h"
#include "core/review/proofs/proving.h"
#include "core/review/storage/cached_report.h"
#include "core/review/storage/cached_share.h"
#include "core/review/suite/borrowing.h"
#include "core/review/suite/selecting.h"
#include "core/review/thread_check.h"
#include "core/run/sandbox.h"

namespace invar::review {
namespace {

/// A changed class that came from elsewhere would make the review look clean.
void checkOrigins(const compare::Correspondence& methods, const Sided<trace::Recording>& suites) {
    for (const trace::Recording& suite : suites.values) {
        for (const trace::Note& note : suite.notes) {
            const auto isEditedThere = [&](const compare::MethodPair& pair) {
                return pair.isEdited()
                       && (pair.latest().owner == note.subject
                           || pair.latest().unit == note.subject);
            };
            if (note.kind == trace::format::NoteKind::Foreign
                && !methods.methodsWhere(isEditedThere).empty()) {
                throw Failure(
                    {.stage = "tests",
                     .cause = Tr::tr("The tests loaded %1 from %2, and not from the commit.")
                                  .arg(note.subject, note.detail),
                     .remedy =
                         Tr::tr("Take that copy off the path that the tests load code from.")});
            }
        }
    }
}

QStringList limitsOfChoice(const Extent& extent, const Focus& focus) {
    QStringList limits;
    if (!extent.isWhole()) {
        limits.append(Tr::tr("These test classes have not run, or not to their end: %1.")
                          .arg(listSome(extent.classesLeft)));
    }
    if (const auto count = static_cast<int>(focus.passedOver.size()); count > 0) {
        limits.append(Tr::tr(
            "So many tests reach the change that %n of them kept to the small limits of recording.",
            nullptr, count));
    }
    return limits;
}

QStringList limitsOfBorrowing(const trace::Recording& suite) {
    const auto count = static_cast<int>(std::ranges::count_if(suite.tests, [&](const auto& test) {
        return suite.borrowedUnits.contains(test.second.result.name.unit);
    }));
    if (count == 0) {
        return {};
    }
    return {Tr::tr("%n test(s) that the change cannot reach did not run on the new source again. "
                   "With --all-tests they do.",
                   nullptr, count)};
}

} // namespace

struct Analysis::Observation {
    Report report;
    compare::Runs runs;
    /// They point into the runs.
    std::vector<compare::TestCase> tests;
    ChangedFiles files;
    Focus focus;
    bool librariesRan = false;
};

Analysis::Analysis(const languages::Language& language, const Builds& builds,
                   const run::Cache& cache, const Options& options, const Report& sourceOnly)
    : m_language(language), m_builds(builds), m_cache(cache), m_options(options),
      m_sourceOnly(sourceOnly), m_methods(readOutlines(builds.sides), language.dialect()) {
    for (const Build& build : builds.sides.values) {
        if (build.exists()) {
            m_units += language.unitsOf(build.workspace);
        }
    }
}

Recorder::State Analysis::stateOf(const Portion& portion) const {
    run::Job idle;
    return recorderFor(idle).stateOf(portion);
}

Report Analysis::run(const Portion& portion, run::Job& job, const EarlyResults& whenTested) const {
    Observation observed = observe(portion, job);
    job.beginStage(Tr::tr("Comparing invariants"));
    const compare::Experiment experiment = experimentOf(observed);
    describe(experiment, observed, job);
    Report& report = observed.report;
    const bool hasMoreToDo = m_options.generation.isWanted() || m_options.proving.isWanted()
                             || m_options.comparesWarnings;
    if (whenTested && hasMoreToDo) {
        report.verdict = verdictOf(experiment, observed);
        whenTested(report);
    }
    if (m_options.generation.isWanted() && report.extent.isWhole()) {
        addGeneratedCalls(m_language, m_builds.sides, experiment, m_options, m_cache, report, job);
    }
    if (m_options.proving.isWanted() && report.extent.isWhole()) {
        addProofs(m_language, m_builds.sides, experiment, m_options, m_cache, report, job);
    }
    report.verdict = verdictOf(experiment, observed);
    return report;
}

Verdict Analysis::verdictOf(const compare::Experiment& experiment, const Observation& observed) {
    const Report& report = observed.report;
    return checks::decideVerdict(
        experiment, report.findings,
        {.onlyIdleLibraries = !report.dependencies.isEmpty() && !observed.librariesRan,
         .onlyUntracedCode =
             !observed.files.hasTracedCode && !observed.files.untracedCode.isEmpty(),
         .hasBrokenCode = !report.problems.isEmpty(),
         .generatedCallsRan = std::ranges::any_of(report.methods, &Method::wasReachedBySearch)});
}

void Analysis::inferShare(int index, run::Job& job) const {
    Observation observed = observe({}, job);
    job.beginStage(Tr::tr("Comparing invariants"));
    const compare::Experiment experiment = experimentOf(observed);
    applyRules(experiment, observed.report, job);
    infer(experiment, observed.report, {index, m_options.shares}, job);
}

Analysis::Observation Analysis::observe(const Portion& portion, run::Job& job) const {
    Observation observed{m_sourceOnly};
    auto& [report, runs, tests, files, focus, librariesRan] = observed;
    if (!portion.units) {
        borrow(job);
    }
    Recorder recorder = recorderFor(job);
    job.beginStage(Tr::tr("Running both suites"));
    runs.own = recorder.recordSuites(portion);
    checkOrigins(m_methods, runs.own);
    report.extent = extentOf(portion, runs.own);
    reportBrokenFiles(m_methods, runs.own, report);
    files = sortFiles(m_language, m_builds, report);
    const QSet<QString> changedTests =
        compare::findChangedTests(m_methods, runs.own, files.testResources);
    if (files.hasBuildFile) {
        report.dependencies =
            findChangedDependencies(m_language, m_builds.sides, m_methods, runs.own);
    }
    job.beginStage(Tr::tr("Recording the tests that reach the change"));
    librariesRan = std::ranges::any_of(report.dependencies, &Dependency::wasLoaded);
    focus = chooseFocus(m_methods, runs.own, changedTests, m_options, librariesRan);
    recorder.deepen(runs.own, focus);
    job.beginStage(Tr::tr("Running changed tests on the other source"));
    runs.adapted = recorder.recordAdapted(runs.own, changedTests);
    tests = compare::pairTests(runs, changedTests);
    confirmWitnesses(tests, focus.tests + focus.passedOver, recorder, job);
    retryWithoutProbe(tests, recorder);
    return observed;
}

void Analysis::borrow(run::Job& job) const {
    if (m_options.runsAllTests || !std::ranges::all_of(m_builds.sides.values, &Build::exists)
        || m_sourceOnly.files.isEmpty()) {
        return;
    }
    const RunStore runs(m_language, m_builds.sides, m_cache, m_options, job);
    const auto select = [&] {
        TestSelection selection =
            selectTests(m_language, m_builds.sides, m_sourceOnly.files, runs, m_cache, job);
        job.beginStage(Tr::tr("Running the tests that the change can affect"));
        return selection;
    };
    try {
        borrowUnaffectedUnits(runs, m_methods, select, m_options.leastSaving);
    } catch (const Failure&) {
        // The whole suite runs then, and tells of any problem that is not only the selection's.
        return;
    }
}

compare::Experiment Analysis::experimentOf(Observation& observed) const {
    trace::CallGraph graph = compare::buildCallGraph(m_methods, observed.runs, observed.tests);
    return {m_methods, observed.report.files, std::move(observed.tests), std::move(graph),
            m_options.commonTestsOnly};
}

void Analysis::applyRules(const compare::Experiment& experiment, Report& report,
                          run::Job& job) const {
    const checks::Evidence evidence = checks::gatherEvidence(experiment, m_options.methodPattern);
    report.findings = checks::applyRules(evidence);
    // The tests that are still to run, or did not load, may close any gap.
    if (!report.extent.isWhole() || !report.problems.isEmpty()) {
        report.findings.removeIf([](const Finding& finding) { return isMinor(finding.rule); });
    }
    if (m_language.name() == "Java") {
        checkThreadSafety(evidence, m_builds.sides, report, job);
    }
}

QList<Inferred> Analysis::infer(const compare::Experiment& experiment, const Report& report,
                                Share share, run::Job& job) const {
    Options options = m_options;
    options.alsoAnalyse += firstCallersOf(report.dependencies);
    options.generation = {};
    options.proving = {};
    const auto inferHere = [&] { return inferMethods(experiment, options, report, share, job); };
    if (share.count == 1 || !report.extent.isWhole()) {
        return inferHere();
    }
    return obtainShare(m_cache, CachedReport(m_cache, m_builds, m_sourceOnly, options).key(), share,
                       inferHere, job);
}

void Analysis::describe(const compare::Experiment& experiment, Observation& observed,
                        run::Job& job) const {
    Report& report = observed.report;
    report.wasSandboxed = run::sandbox::whyUnavailable().isEmpty();
    report.limits += limitsOfChoice(report.extent, observed.focus)
                     + limitsOfBorrowing(observed.runs.own[Side::New])
                     + limitsOfCommit(m_builds, observed.files, report)
                     + limitsOfTests(experiment, report) + limitsOfRuns(observed.runs);
    report.tests = reportTests(experiment, m_language, m_builds.sides);
    applyRules(experiment, report, job);
    QList<Inferred> inferred;
    for (int index = 0; index < m_options.shares; ++index) {
        inferred += infer(experiment, report, {index, m_options.shares}, job);
    }
    const auto reported = reportMethods(experiment, m_options, inferred, report);
    addCoverage(experiment, observed.runs.own, reported, report);
    report.calls = mapCalls(experiment, report.dependencies);
    report.limits += limitsOfValues(experiment, reported);
}

Recorder Analysis::recorderFor(run::Job& job) const {
    return {m_language, m_builds.sides, m_methods, m_cache, m_options, job};
}

Extent Analysis::extentOf(const Portion& portion, const Sided<trace::Recording>& suites) const {
    const QStringList stopped = suites[Side::Old].unitsLeft + suites[Side::New].unitsLeft;
    QSet<QString> all;
    QSet<QString> left;
    for (const languages::TestUnit& unit : m_units) {
        all.insert(unit.owner);
        if (stopped.contains(unit.name) || (portion.units && !portion.units->contains(unit.name))) {
            left.insert(unit.owner);
        }
    }
    Extent extent{static_cast<int>(all.size()), left.values()};
    extent.classesLeft.sort();
    return extent;
}

} // namespace invar::review
