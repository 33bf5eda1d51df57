#include "core/review/review.h"

#include "core/git/diff.h"
#include "core/git/partial_clone.h"
#include "core/git/revision.h"
#include "core/git/work_tree.h"
#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/review/branch.h"
#include "core/review/changed_files.h"
#include "core/review/readiness.h"
#include "core/review/storage/cached_report.h"
#include "core/review/trees.h"
#include "core/run/digest.h"

#include <algorithm>

namespace invar::review {
namespace {

const languages::Language* languageOf(const QStringList& files) {
    for (const languages::Language* language : languages::allLanguages()) {
        if (std::ranges::any_of(files,
                                [&](const QString& file) { return language->isSource(file); })) {
            return language;
        }
    }
    return nullptr;
}

/// What the last budget allowed is shown at once, and stands if this one gets no further.
Report analyseWithinBudget(const QDeadlineTimer& deadline, const Analysis& analysis,
                           const CachedReport& cached, const EarlyResults& listener,
                           run::Job& job) {
    std::optional<Report> best = cached.loadPartial();
    if (best && listener) {
        listener(*best);
    }
    if (std::optional<Report> reached = analyseUntil(deadline, analysis, listener, job)) {
        if (reached->extent.isWhole()) {
            return cached.obtain([&] { return *reached; }, job);
        }
        cached.keepPartial(*reached);
        best = std::move(reached);
    }
    if (!best) {
        throw Failure({.stage = "budget",
                       .cause = Tr::tr("The budget ended before any test could be compared."),
                       .remedy = Tr::tr("The builds and the tests so far are kept. Review it again "
                                        "to go on.")});
    }
    return *best;
}

} // namespace

Review::Review(Options options) : m_options(std::move(options)), m_repository(m_options.folder) {
    if (m_options.cacheFolder.isEmpty()) {
        m_options.cacheFolder = folders::defaultCache();
    }
    Report& report = m_sourceOnly;
    report.isWorkTree = m_options.workTree;
    const bool isPartial = git::isPartialClone(m_repository);
    if (isPartial) {
        m_repository.divertWritesTo(objectFolder());
    }
    report.sides = m_options.workTree ? git::snapshotWorkTree(m_repository, objectFolder())
                                      : git::resolveSides(m_repository, m_options.revision);
    const Sided<QString> trees{{report.sides[Side::Old].tree, report.sides[Side::New].tree}};
    if (isPartial) {
        git::fetchMissingObjects(m_repository, {trees[Side::Old], trees[Side::New]},
                                 m_options.offline);
    }
    report.commits = m_repository.history(report.sides[Side::New].id, report.sides[Side::Old].id,
                                          mostListedCommits);
    if (report.commits.size() < mostListedCommits) {
        report.steps = stepsOf(report);
    }
    const languages::Tree latest = treeOf(m_repository, trees[Side::New]);
    m_language = languageOf(latest.files + m_repository.files(trees[Side::Old]));
    m_encoding = findEncoding(latest);
    report.files = git::diff(m_repository, trees, m_encoding);
}

SourceFile Review::unchangedFile(const QString& path) const {
    return git::unchangedFile(m_repository, m_sourceOnly.sides[Side::New].tree, path, m_encoding);
}

QString Review::objectFolder() {
    if (!m_objectCache) {
        m_objectCache = std::make_shared<const run::Cache>(m_options.cacheFolder);
    }
    return m_objectCache->obtainEmpty("git-objects", run::digestOf({m_repository.commonFolder()}));
}

QString Review::findEncoding(const languages::Tree& tree) const {
    QString configured;
    try {
        configured = configurationFor(m_repository, {m_sourceOnly.sides[Side::New].tree}).encoding;
    } catch (const Failure&) {
        // The analysis tells what is wrong with it, and the source diff is still shown.
        configured.clear();
    }
    return configured.isEmpty() && m_language != nullptr ? m_language->declaredEncoding(tree)
                                                         : configured;
}

Report Review::analyse(run::Job& job, const EarlyResults& listener) const {
    Report report = m_sourceOnly;
    if (m_language == nullptr) {
        report.limits.append(Tr::tr("The repository has no code in a language that Invar traces "
                                    "(Java), so there is only the source diff."));
        return report;
    }
    try {
        report = analyseCode(job, listener);
        addSourcesOfMethods(report);
        nameEditingCommits(report, [&](const Step& step) { return changesOf(step.commit); });
    } catch (const Failure& failure) {
        report = m_sourceOnly;
        report.problems.append(failure.problem());
    }
    return report;
}

Report Review::prepare(run::Job& job) const {
    Report report = m_sourceOnly;
    try {
        const run::Cache cache(m_options.cacheFolder);
        Builds builds;
        if (m_language != nullptr) {
            builds = Builder(m_repository, report, *m_language, cache, m_options.offline, job)
                         .build(run::manifest::Depth::TopLevel);
        }
        report.problems = builds.problems;
        report.limits = missingFromCheckouts(builds);
        noteIfReady(builds, cache);
        cache.trim(cache.limit());
    } catch (const Failure& failure) {
        report.problems.append(failure.problem());
    }
    return report;
}

Report Review::analyseCode(run::Job& job, const EarlyResults& listener) const {
    const QDeadlineTimer deadline(m_options.budget.value_or(std::chrono::seconds()));
    const run::Cache cache(m_options.cacheFolder);
    const Builder builder(m_repository, m_sourceOnly, *m_language, cache, m_options.offline, job);
    Builds builds = builder.build(run::manifest::Depth::TopLevel);
    if (builds.problems.isEmpty()
        && !CachedReport(cache, builds, m_sourceOnly, m_options).exists()) {
        builds = builder.build(run::manifest::Depth::Everything);
    }
    noteIfReady(builds, cache);
    if (!builds.problems.isEmpty()) {
        Report report = m_sourceOnly;
        report.problems = builds.problems;
        return report;
    }
    const CachedReport cached(cache, builds, m_sourceOnly, m_options);
    const auto analysis = [&] {
        return Analysis(*m_language, builds, cache, m_options, m_sourceOnly);
    };
    // The repository is idle while tests run, so the listener's thread may read from it.
    const EarlyResults withSources = [&](Report early) {
        addSourcesOfMethods(early);
        listener(early);
    };
    const EarlyResults told = listener ? withSources : EarlyResults();
    if (m_options.budget && !cached.exists()) {
        return analyseWithinBudget(deadline, analysis(), cached, told, job);
    }
    return cached.obtain([&] { return analyseInFull(analysis(), m_options, told, job); }, job);
}

void Review::noteIfReady(const Builds& builds, const run::Cache& cache) const {
    if (!builds.problems.isEmpty() || m_sourceOnly.isWorkTree) {
        return;
    }
    QStringList files;
    for (const Build& build : builds.sides.values) {
        for (const languages::Library& library : build.exists()
                                                     ? m_language->librariesOf(build.workspace)
                                                     : QList<languages::Library>()) {
            if (!library.file.startsWith(cache.root())) {
                files.append(library.file);
            }
        }
    }
    files.removeDuplicates();
    noteAsReady(m_repository, m_sourceOnly, files, cache);
}

std::optional<QList<SourceFile>> Review::changesOf(const Commit& commit) const {
    try {
        const Sided<Commit> sides = git::resolveSides(m_repository, commit.id);
        return git::diff(m_repository, {{sides[Side::Old].tree, commit.tree}}, m_encoding);
    } catch (const Failure&) {
        // A partial clone may lack the commits between the two sides.
        return std::nullopt;
    }
}

void Review::addSourcesOfMethods(Report& report) const {
    for (const Method& method : std::as_const(report.methods)) {
        const QString& path = method.location[Side::New].file;
        if (!path.isEmpty() && report.findFile(Side::New, path) == nullptr) {
            report.files.append(unchangedFile(path));
        }
    }
}

} // namespace invar::review
