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
#include "core/review/methods.h"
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

void describe(const compare::Experiment& experiment, const compare::Runs& runs, Options options,
              Report& report, run::Job& job) {
    report.findings = checks::applyRules(experiment);
    // The tests that are still to run, or did not load, may close any gap.
    if (!report.extent.isWhole() || !report.problems.isEmpty()) {
        report.findings.removeIf([](const Finding& finding) { return isTestGap(finding.rule); });
    }
    options.alsoAnalyse += firstCallersOf(report.dependencies);
    const auto reported = reportMethods(experiment, options, report, job);
    addCoverage(experiment, runs.own, reported, report);
    report.calls = mapCalls(experiment, report.dependencies);
    report.limits += limitsOfValues(experiment, reported);
}

} // namespace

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

Report Analysis::run(const Portion& portion, run::Job& job) const {
    Report report = m_sourceOnly;
    Recorder recorder = recorderFor(job);
    compare::Runs runs;
    job.beginStage(Tr::tr("Running both suites"));
    runs.own = recorder.recordSuites(portion);
    checkOrigins(m_methods, runs.own);
    report.extent = extentOf(portion, runs.own);
    const ChangedFiles files = sortFiles(m_language, m_builds, report);
    const QSet<QString> changedTests =
        compare::findChangedTests(m_methods, runs.own, files.testResources);
    if (files.hasBuildFile) {
        report.dependencies =
            findChangedDependencies(m_language, m_builds.sides, m_methods, runs.own);
    }
    job.beginStage(Tr::tr("Recording the tests that reach the change"));
    const bool librariesRan = std::ranges::any_of(report.dependencies, &Dependency::wasLoaded);
    const Focus focus = chooseFocus(m_methods, runs.own, changedTests, m_options, librariesRan);
    recorder.deepen(runs.own, focus);
    job.beginStage(Tr::tr("Running changed tests on the other source"));
    runs.adapted = recorder.recordAdapted(runs.own, changedTests);
    std::vector<compare::TestCase> tests = compare::pairTests(runs, changedTests);
    confirmWitnesses(tests, focus.tests + focus.passedOver, recorder, job);
    retryWithoutProbe(tests, recorder);

    job.beginStage(Tr::tr("Comparing invariants"));
    trace::CallGraph graph = compare::buildCallGraph(m_methods, runs, tests);
    const compare::Experiment experiment{m_methods, report.files, std::move(tests),
                                         std::move(graph), m_options.commonTestsOnly};
    report.wasSandboxed = run::sandbox::whyUnavailable().isEmpty();
    reportBrokenFiles(m_methods, runs.own, report);
    report.limits += limitsOfChoice(report.extent, focus) + limitsOfCommit(m_builds, files, report)
                     + limitsOfTests(experiment, report) + limitsOfRuns(runs);
    report.tests = reportTests(experiment, m_language, m_builds.sides);
    describe(experiment, runs, m_options, report, job);
    if (m_options.generation.isWanted() && report.extent.isWhole()) {
        addGeneratedCalls(m_language, m_builds.sides, experiment, m_options, m_cache, report, job);
    }
    report.verdict = checks::decideVerdict(
        experiment, report.findings,
        {.onlyIdleLibraries = !report.dependencies.isEmpty() && !librariesRan,
         .onlyUntracedCode = !files.hasTracedCode && !files.untracedCode.isEmpty(),
         .hasBrokenCode = !report.problems.isEmpty(),
         .generatedCallsRan = std::ranges::any_of(report.methods, &Method::wasReachedBySearch)});
    return report;
}

Recorder Analysis::recorderFor(run::Job& job) const {
    return {m_language, m_builds.sides, m_methods, m_cache, m_options.testTimeoutSeconds, job};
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
