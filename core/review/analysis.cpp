#include "core/review/analysis.h"

#include "core/checks/findings.h"
#include "core/checks/verdict.h"
#include "core/compare/changed_tests.h"
#include "core/model/tr.h"
#include "core/review/call_mapping.h"
#include "core/review/confirmation.h"
#include "core/review/coverage.h"
#include "core/review/limits.h"
#include "core/review/methods.h"
#include "core/review/recorder.h"
#include "core/run/files.h"
#include "core/run/parallel.h"
#include "core/run/sandbox.h"

namespace invar::review {
namespace {

Sided<languages::Outline> readOutlines(const Sided<Build>& builds) {
    Sided<languages::Outline> outlines;
    run::forBothSides([&](Side side) {
        if (builds[side].exists()) {
            outlines[side] = languages::Outline::fromJson(
                run::readJson(builds[side].workspace.outlineFile()).object());
        }
    });
    return outlines;
}

/// A changed class that came from elsewhere would make the review look clean.
void checkOrigins(const compare::Correspondence& methods, const Sided<trace::Recording>& suites) {
    for (const trace::Recording& suite : suites.values) {
        for (const trace::Note& note : suite.notes) {
            const auto isEditedThere = [&](const compare::MethodPair& pair) {
                return pair.isEdited() && pair.latest().owner == note.subject;
            };
            if (note.kind == trace::format::NoteKind::Foreign
                && !methods.methodsWhere(isEditedThere).empty()) {
                throw Failure(
                    {.stage = "tests",
                     .cause = Tr::tr("The tests loaded %1 from %2, and not from the commit.")
                                  .arg(note.subject, note.detail),
                     .remedy = Tr::tr("Take that copy off the tests' class path.")});
            }
        }
    }
}

/// The changed files, by what the analysis can say about them.
struct ChangedFiles {
    bool hasTracedCode = false;
    bool hasBuildFile = false;
    QStringList untracedCode;
    /// The endings of the paths at which tests find them.
    QStringList testResources;
};

ChangedFiles sortFiles(const languages::Language& language, const Builds& builds,
                       const Report& report) {
    ChangedFiles sorted;
    for (const SourceFile& file : report.files) {
        const QString& path = file.latestPath();
        const auto isBuilt = [&](const Build& build) {
            const QString& project = build.workspace.project;
            return build.exists() && (project.isEmpty() || path.startsWith(project + '/'));
        };
        const bool isInProject = std::ranges::any_of(builds.sides.values, isBuilt);
        if (language.isSource(path) && isInProject) {
            sorted.hasTracedCode = true;
        } else if (language.isSource(path) || !languages::untracedLanguageOf(path).isEmpty()) {
            sorted.untracedCode.append(path);
        }
        for (const QString& version : file.path.values) {
            sorted.testResources += language.placesOfTestResource(version);
        }
        sorted.hasBuildFile = sorted.hasBuildFile || language.isBuildFile(path);
    }
    return sorted;
}

QStringList limitsOfCheckouts(const Builds& builds) {
    QStringList limits;
    for (const Build& build : builds.sides.values) {
        const languages::Configuration& configuration = build.workspace.configuration;
        if (!build.checkout.missingSubmodules.isEmpty()) {
            limits.append(Tr::tr("These submodules were not fetched: %1.")
                              .arg(listSome(build.checkout.missingSubmodules)));
        }
        if (!build.checkout.missingLargeFiles.isEmpty()) {
            limits.append(Tr::tr("These files of Git LFS were not fetched, so the tests saw only "
                                 "their pointers: %1.")
                              .arg(listSome(build.checkout.missingLargeFiles)));
        }
        if (!(configuration.includedTests + configuration.excludedTests
              + configuration.java.modules)
                 .isEmpty()) {
            limits.append(Tr::tr("Only the tests that .invar.toml chooses were run."));
        }
    }
    limits.removeDuplicates();
    return limits;
}

QStringList limitsOfCommit(const Builds& builds, const ChangedFiles& files, const Report& report) {
    QStringList limits = limitsOfCheckouts(builds);
    if (!files.untracedCode.isEmpty()) {
        limits.append(Tr::tr("Changed code in another language or project was not traced: %1.")
                          .arg(listSome(files.untracedCode)));
    }
    if (!builds.leftOut.isEmpty()) {
        limits.append(Tr::tr("Only one project of the repository was built. Left out: %1.")
                          .arg(listSome(builds.leftOut)));
    }
    if (!builds.unbuilt.isEmpty()) {
        limits.append(
            Tr::tr("Modules that build on neither side were left out, with their tests: %1.")
                .arg(listSome(builds.unbuilt)));
    }
    if (!builds.skippedSteps.isEmpty()) {
        limits.append(Tr::tr("Steps of the build that fail on both sides were left out: %1.")
                          .arg(listSome(builds.skippedSteps)));
    }
    if (report.sides[Side::Old].id.isEmpty()) {
        limits.append(Tr::tr("This is a root commit, so there is no old version to compare with."));
    } else if (!builds.sides[Side::Old].exists()) {
        limits.append(Tr::tr("The old side has no code, so there is nothing to compare with."));
    }
    if (!report.wasSandboxed) {
        limits.append(
            Tr::tr("The tests ran without a sandbox: %1.").arg(run::sandbox::whyUnavailable()));
    }
    return limits;
}

} // namespace

void analyseBuilds(const languages::Language& language, const Builds& builds,
                   const run::Cache& cache, const Options& options, Report& report, run::Job& job) {
    const compare::Correspondence methods(readOutlines(builds.sides));
    Recorder recorder(language, builds.sides, methods, cache, options.testTimeoutSeconds, job);
    compare::Runs runs;
    job.beginStage(Tr::tr("Running both suites"));
    runs.own = recorder.recordSuites();
    checkOrigins(methods, runs.own);
    const ChangedFiles files = sortFiles(language, builds, report);
    const QSet<QString> changedTests =
        compare::findChangedTests(methods, runs.own, files.testResources);
    const bool librariesChanged =
        files.hasBuildFile
        && builds.sides[Side::Old].dependencies != builds.sides[Side::New].dependencies;
    job.beginStage(Tr::tr("Recording the tests that reach the change"));
    const Focus focus = chooseFocus(methods, runs.own, changedTests, options, librariesChanged);
    recorder.deepen(runs.own, focus);
    job.beginStage(Tr::tr("Running changed tests on the other source"));
    runs.adapted = recorder.recordAdapted(runs.own, changedTests);
    std::vector<compare::TestCase> tests = compare::pairTests(runs, changedTests);
    confirmWitnesses(tests, focus.tests + focus.passedOver, recorder, job);

    job.beginStage(Tr::tr("Comparing invariants"));
    trace::CallGraph graph = compare::buildCallGraph(methods, runs, tests);
    const compare::Experiment experiment{methods, report.files, std::move(tests), std::move(graph),
                                         options.commonTestsOnly};
    report.wasSandboxed = run::sandbox::whyUnavailable().isEmpty();
    report.limits =
        limitsOfCommit(builds, files, report) + limitsOfTests(experiment) + limitsOfRuns(runs);
    if (const auto count = static_cast<int>(focus.passedOver.size()); count > 0) {
        report.limits.append(Tr::tr(
            "So many tests reach the change that %n of them kept to the small limits of recording.",
            nullptr, count));
    }
    report.findings = checks::applyRules(experiment);
    report.tests = reportTests(experiment, language, builds.sides);
    const auto reported = reportMethods(experiment, options, report, job);
    addCoverage(experiment, runs.own, reported, report);
    report.calls = mapCalls(experiment);
    report.limits += limitsOfValues(experiment, reported);
    report.verdict = checks::decideVerdict(
        experiment, report.findings,
        {.dependencies = librariesChanged,
         .onlyUntracedCode = !files.hasTracedCode && !files.untracedCode.isEmpty()});
}

} // namespace invar::review
