#include "core/review/changed_files.h"

#include "core/model/tr.h"
#include "core/review/limits.h"
#include "core/run/sandbox.h"

namespace invar::review {
namespace {

bool choosesTests(const Build& build) {
    const languages::Configuration& configuration = build.workspace.configuration;
    return !(configuration.includedTests + configuration.excludedTests + configuration.java.modules)
                .isEmpty();
}

} // namespace

QStringList missingFromCheckouts(const Builds& builds) {
    QStringList limits;
    for (const Build& build : builds.sides.values) {
        if (!build.checkout.missingSubmodules.isEmpty()) {
            limits.append(Tr::tr("These submodules were not fetched: %1.")
                              .arg(listSome(build.checkout.missingSubmodules)));
        }
        if (!build.checkout.missingLargeFiles.isEmpty()) {
            limits.append(Tr::tr("These files of Git LFS were not fetched, so the tests saw only "
                                 "their pointers: %1.")
                              .arg(listSome(build.checkout.missingLargeFiles)));
        }
    }
    limits.removeDuplicates();
    return limits;
}

ChangedFiles sortFiles(const languages::Language& language, const Builds& builds,
                       const Report& report) {
    const auto isTracedElsewhere = [&](const QString& path) {
        return std::ranges::any_of(builds.languages, [&](const languages::Language* other) {
            return other != &language && other->isSource(path);
        });
    };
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
        } else if (!languages::programmingLanguageOf(path).isEmpty() && !isTracedElsewhere(path)) {
            sorted.untracedCode.append(path);
        }
        for (const QString& version : file.path.values) {
            sorted.testResources += language.placesOfTestResource(version);
        }
        sorted.hasBuildFile = sorted.hasBuildFile || language.isBuildFile(path);
    }
    return sorted;
}

QStringList limitsOfCommit(const Builds& builds, const ChangedFiles& files, const Report& report) {
    QStringList limits = missingFromCheckouts(builds);
    if (std::ranges::any_of(builds.sides.values, choosesTests)) {
        limits.append(
            Tr::tr("Only the tests that .invar.toml or your own settings choose were run."));
    }
    if (!files.untracedCode.isEmpty()) {
        limits.append(Tr::tr("Changed code in another language or project was not traced: %1.")
                          .arg(listSome(files.untracedCode)));
    }
    if (!std::ranges::all_of(report.dependencies, &Dependency::wasInstalled)) {
        limits.append(Tr::tr("The change of dependencies was not exercised. With "
                             "--own-environments, each commit gets its packages in the cache."));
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

} // namespace invar::review
