#include "core/review/builds.h"

#include "core/git/private_clone.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/parallel.h"

#include <algorithm>

namespace invar::review {
namespace {

struct Builder {
    const languages::Language& language;
    const run::Cache& cache;
    bool offline;
    run::Job& job;

    /// The circumstances are all else that the build is to be told apart by.
    Build build(const Commit& commit, languages::Workspace workspace,
                const QString& circumstances) const {
        const QString key =
            run::digestOf({commit.tree, workspace.project, circumstances, cache.root()});
        const auto make = [&](const QString& folder) {
            workspace.folder = folder;
            git::createPrivateClone(workspace.borrowed, commit.id, workspace.clone());
            language.build(workspace, offline, job);
            run::writeFile(folder + "/dependencies",
                           language.dependencyDigest(workspace).toLatin1());
        };
        workspace.folder = cache.obtain("builds", key, job, make);
        QString dependencies = language.dependencyDigest(workspace);
        if (dependencies.toLatin1() != run::readFile(workspace.folder + "/dependencies")) {
            cache.discard("builds", key);
            cache.obtain("builds", key, job, make);
            dependencies = language.dependencyDigest(workspace);
        }
        return {run::digestOf({key, dependencies}), workspace, dependencies};
    }
};

QStringList changedPaths(const Report& report) {
    QStringList paths;
    for (const SourceFile& file : report.files) {
        paths << file.path[Side::Old] << file.path[Side::New];
    }
    paths.removeDuplicates();
    return paths;
}

Problem onSide(Problem problem, const Report& report, Side side) {
    const QString which = side == Side::Old ? Tr::tr("The old side (%1) was not built. %2")
                                            : Tr::tr("The new side (%1) was not built. %2");
    const bool isWorkTree = report.isWorkTree && side == Side::New;
    problem.cause =
        which.arg(isWorkTree ? Tr::tr("work tree") : report.sides[side].shortId(), problem.cause);
    return problem;
}

/// A part that does not build stops the review only if the commit touches it or made the
/// difference.
void judgeUnbuiltParts(const languages::Language& language, const Report& report, Builds& builds) {
    Sided<languages::Unbuilt> unbuilt;
    for (const Side side : allSides) {
        if (builds.sides[side].exists()) {
            unbuilt[side] = language.unbuiltParts(builds.sides[side].workspace);
        }
    }
    const QStringList changed = changedPaths(report);
    for (const Side side : allSides) {
        const auto matters = [&](const QString& folder) {
            const auto isWithin = [&](const QString& path) {
                return path.startsWith(folder + '/');
            };
            return !unbuilt[opposite(side)].folders.contains(folder)
                   || std::ranges::any_of(changed, isWithin);
        };
        const auto worksThere = [&](const QString& step) {
            return !unbuilt[opposite(side)].steps.contains(step);
        };
        if (std::ranges::any_of(unbuilt[side].folders, matters)
            || std::ranges::any_of(unbuilt[side].steps, worksThere)) {
            builds.problems.append(onSide(unbuilt[side].problem, report, side));
        }
    }
    builds.unbuilt = unbuilt[Side::New].folders;
    builds.skippedSteps = unbuilt[Side::New].steps;
}

} // namespace

Builds buildBothSides(const git::Repository& repository, const Report& report,
                      const languages::Language& language, const run::Cache& cache, bool offline,
                      run::Job& job) {
    Builds builds;
    Sided<std::optional<QString>> projects;
    for (const Side side : allSides) {
        const QStringList files = repository.files(report.sides[side].tree);
        if (std::ranges::any_of(files,
                                [&](const QString& file) { return language.isSource(file); })) {
            const languages::ProjectChoice choice =
                language.chooseProject(files, changedPaths(report));
            projects[side] = choice.folder;
            builds.leftOut = choice.leftOut;
        }
    }
    const QString toolchain = language.toolchainDigest();
    const QStringList borrowed = repository.objectFolders();
    const Builder builder{language, cache, offline, job};
    // A commit against itself tests for noise, which takes two independent recordings.
    const bool isSelfCheck =
        !report.isWorkTree && report.sides[Side::Old].id == report.sides[Side::New].id;
    const Sided<QString> circumstances{{toolchain, isSelfCheck ? toolchain + " again" : toolchain}};
    Sided<QList<Problem>> problems;
    job.beginStage(Tr::tr("Building both commits"));
    run::forBothSides([&](Side side) {
        try {
            if (const std::optional<QString>& project = projects[side]) {
                builds.sides[side] = builder.build(report.sides[side], {{}, *project, borrowed},
                                                   circumstances[side]);
            }
        } catch (const Failure& failure) {
            problems[side].append(onSide(failure.problem(), report, side));
        }
    });
    builds.problems = problems[Side::Old] + problems[Side::New];
    if (builds.problems.isEmpty()) {
        judgeUnbuiltParts(language, report, builds);
    }
    return builds;
}

} // namespace invar::review
