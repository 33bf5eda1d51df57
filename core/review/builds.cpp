#include "core/review/builds.h"

#include "core/git/private_clone.h"
#include "core/model/tr.h"
#include "core/review/trees.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/parallel.h"

#include <algorithm>

namespace invar::review {
namespace {

QStringList changedPaths(const Report& report) {
    QStringList paths;
    for (const SourceFile& file : report.files) {
        paths << file.path[Side::Old] << file.path[Side::New];
    }
    paths.removeDuplicates();
    return paths;
}

/// What a commit needs and the user has not fetched is a likely cause of any failure.
Problem withMissingParts(Problem problem, const git::Checkout& checkout) {
    if (!checkout.missingSubmodules.isEmpty()) {
        problem.cause += ' '
                         + Tr::tr("These submodules were not fetched: %1.")
                               .arg(checkout.missingSubmodules.join(", "));
        problem.remedy = Tr::tr("Get them with “git submodule update --init --recursive”.") + ' '
                         + problem.remedy;
    }
    if (!checkout.missingLargeFiles.isEmpty()) {
        problem.remedy +=
            ' ' + Tr::tr("It may need the files of Git LFS: get them with “git lfs fetch”.");
    }
    return problem;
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

Builder::Builder(const git::Repository& repository, const Report& report,
                 const languages::Language& language, const run::Cache& cache,
                 const Options& options, run::Job& job)
    : m_report(report), m_language(language), m_cache(cache), m_offline(options.offline),
      m_job(job), m_installedTools(language.toolchainDigest()) {
    const auto isSource = [&](const QString& file) { return language.isSource(file); };
    for (const Side side : allSides) {
        const Commit& commit = report.sides[side];
        languages::Tree tree = treeOf(repository, commit.tree);
        if (std::ranges::none_of(tree.files, isSource)) {
            continue;
        }
        tree.configuration =
            configurationFor(repository, {commit.tree, report.sides[Side::New].tree});
        const languages::ProjectChoice choice = language.chooseProject(tree, changedPaths(report));
        const git::Checkout checkout = git::planCheckout(repository, commit);
        m_plans[side] = Build{.workspace = {.project = choice.folder,
                                            .borrowed = checkout.objectFolders(),
                                            .origin = repository.root(),
                                            .configuration = tree.configuration,
                                            .hasOwnEnvironment = options.ownEnvironments},
                              .checkout = checkout};
        m_leftOut = choice.leftOut;
        m_firstToolchain = language.chooseToolchain(tree, choice.folder);
        m_mayTryOthers = tree.configuration.java.jdk.isEmpty();
    }
}

Builds Builder::build(run::manifest::Depth checked) const {
    // Failed builds are not cached, so the toolchain that mended them is.
    const QString key =
        run::digestOf({keyOf(Side::Old, m_firstToolchain), keyOf(Side::New, m_firstToolchain)});
    const QString note = m_cache.folderOf("toolchains", key) + "/chosen";
    QStringList tried{m_cache.contains("toolchains", key) ? QString::fromUtf8(run::readFile(note))
                                                          : m_firstToolchain};
    Builds builds = buildWith(tried.last(), checked);
    while (!builds.problems.isEmpty() && m_mayTryOthers) {
        tried.append(m_language.otherToolchain(builds.problems.last(), tried));
        if (tried.last().isEmpty()) {
            return builds;
        }
        Builds next = buildWith(tried.last(), checked);
        // If its errors only ask for a toolchain that has failed, the earlier ones tell more.
        if (next.problems.isEmpty()
            || !tried.contains(m_language.otherToolchain(next.problems.last(), {tried.last()}))) {
            builds = std::move(next);
        }
    }
    if (tried.size() > 1) {
        m_cache.obtain("toolchains", key, m_job,
                       [&](const QString&) { run::writeFile(note, tried.last().toUtf8()); });
    }
    return builds;
}

Builds Builder::buildWith(const QString& toolchain, run::manifest::Depth checked) const {
    Builds builds{.leftOut = m_leftOut};
    Sided<QList<Problem>> problems;
    const auto isToBuild = [&](Side side) {
        return m_plans[side] && !m_cache.contains("builds", keyOf(side, toolchain));
    };
    if (std::ranges::any_of(allSides, isToBuild)) {
        m_job.beginStage(m_plans[Side::Old] ? Tr::tr("Building both commits")
                                            : Tr::tr("Building the commit"));
    }
    run::forBothSides([&](Side side) {
        const std::optional<Build>& plan = m_plans[side];
        try {
            builds.sides[side] = buildSide(side, toolchain, checked);
        } catch (const Failure& failure) {
            const Problem problem =
                withMissingParts(failure.problem(), plan.value_or(Build()).checkout);
            problems[side].append(onSide(problem, m_report, side));
        }
    });
    builds.problems = problems[Side::Old] + problems[Side::New];
    if (builds.problems.isEmpty()) {
        judgeUnbuiltParts(m_language, m_report, builds);
    }
    return builds;
}

Build Builder::buildSide(Side side, const QString& toolchain, run::manifest::Depth checked) const {
    Build build = m_plans[side].value_or(Build());
    if (!m_plans[side]) {
        return build;
    }
    languages::Workspace& workspace = build.workspace;
    const QString key = keyOf(side, toolchain);
    workspace.toolchain = toolchain;
    workspace.folder = m_cache.folderOf("builds", key);
    const auto make = [&](const QString& folder) {
        git::createPrivateClone(build.checkout, workspace.clone());
        m_language.build(workspace, m_offline, m_job);
        run::writeFile(folder + "/dependencies", m_language.dependencyDigest(workspace).toLatin1());
    };
    m_cache.obtain("builds", key, m_job, make, checked);
    build.dependencies = m_language.dependencyDigest(workspace);
    if (build.dependencies.toLatin1() != run::readFile(workspace.folder + "/dependencies")) {
        m_cache.discard("builds", key);
        m_cache.obtain("builds", key, m_job, make);
        build.dependencies = m_language.dependencyDigest(workspace);
    }
    build.key = run::digestOf({key, build.dependencies});
    return build;
}

QString Builder::keyOf(Side side, const QString& toolchain) const {
    const Build plan = m_plans[side].value_or(Build());
    // A commit against itself tests for noise, which takes two independent recordings.
    const bool isAgain = side == Side::New && !m_report.isWorkTree
                         && m_report.sides[Side::Old].id == m_report.sides[Side::New].id;
    return run::digestOf(QStringList{m_report.sides[side].tree, plan.workspace.project,
                                     plan.workspace.configuration.text, toolchain, m_installedTools,
                                     m_cache.root(), isAgain ? "again" : "",
                                     plan.workspace.hasOwnEnvironment ? "own" : ""}
                         + plan.checkout.missingSubmodules + plan.checkout.missingLargeFiles);
}

} // namespace invar::review
