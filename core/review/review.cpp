#include "core/review/review.h"

#include "core/git/diff.h"
#include "core/git/history.h"
#include "core/git/partial_clone.h"
#include "core/git/revision.h"
#include "core/git/work_tree.h"
#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/review/branch.h"
#include "core/review/changed_files.h"
#include "core/review/merging.h"
#include "core/review/notes/dismissals.h"
#include "core/review/readiness.h"
#include "core/review/storage/cached_report.h"
#include "core/review/suite/past_failures.h"
#include "core/review/trees.h"
#include "core/review/warnings/analysers.h"
#include "core/review/warnings/warnings.h"
#include "core/run/digest.h"

#include <algorithm>

namespace invar::review {
namespace {

QString encodingOf(const languages::Tree& tree) {
    QString encoding = tree.configuration.encoding;
    for (const languages::Language* language : languagesIn(tree)) {
        encoding = encoding.isEmpty() ? language->declaredEncoding(tree) : encoding;
    }
    return encoding;
}

bool hasFailed(const Builds& builds) {
    return !builds.problems.isEmpty();
}

QStringList libraryFilesOf(const languages::Language& language, const Builds& builds) {
    QStringList files;
    for (const Build& build : builds.sides.values) {
        for (const languages::Library& library :
             build.exists() ? language.librariesOf(build.workspace) : QList<languages::Library>()) {
            files.append(library.file);
        }
    }
    return files;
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
    report.firstCommit = git::firstCommitBefore(m_repository, report.sides[Side::Old].id);
    if (report.commits.size() < mostListedCommits) {
        report.steps = stepsOf(report);
    }
    const languages::Tree tree = treeOfBoth();
    m_encoding = encodingOf(tree);
    report.files = git::diff(m_repository, trees, m_encoding);
    m_languages = chooseLanguages(tree, report.files);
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

languages::Tree Review::treeOfBoth() const {
    const QString& latest = m_sourceOnly.sides[Side::New].tree;
    languages::Tree tree = treeOf(m_repository, latest);
    tree.files += m_repository.files(m_sourceOnly.sides[Side::Old].tree);
    try {
        tree.configuration = configurationFor(m_repository, {latest});
    } catch (const Failure&) {
        // The analysis tells what is wrong with it, and the source diff is still shown.
        tree.configuration = {};
    }
    return tree;
}

Report Review::analyse(run::Job& job, const EarlyResults& listener) const {
    Report report = m_sourceOnly;
    try {
        if (runsCode()) {
            report = analyseCode(job, listener);
            addSourcesOfMethods(report);
            dismissals::applyTo(report, m_repository);
            nameEditingCommits(report, [&](const Step& step) { return changesOf(step.commit); });
        }
        report.limits += limitsOfLanguages(m_languages);
        if (m_options.comparesWarnings && !report.warnings) {
            report.limits.append(Tr::tr("No static analyser ran. They need a Java or Python "
                                        "project that builds on both sides."));
        }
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
        QList<Builds> all;
        for (const languages::Language* language : m_languages.chosen) {
            all.append(Builder(m_repository, report, *language, cache, m_options, job)
                           .build(run::manifest::Depth::TopLevel));
            report.problems += all.last().problems;
            report.limits = missingFromCheckouts(all.last());
            if (m_options.comparesWarnings && !hasFailed(all.last())) {
                const Sided<QStringList> noFiles;
                const Analysers analysers(*language, all.last().sides, noFiles, cache,
                                          m_options.offline);
                analysers.find(analysers.names().first(), job);
            }
        }
        noteIfReady(all, cache);
        cache.trim(cache.limit());
    } catch (const Failure& failure) {
        report.problems.append(failure.problem());
    }
    return report;
}

Builds Review::build(const languages::Language& language, const Sided<Commit>& sides,
                     const run::Cache& cache, run::Job& job) const {
    Report report = m_sourceOnly;
    report.sides = sides;
    Builds builds = Builder(m_repository, report, language, cache, m_options, job)
                        .build(run::manifest::Depth::Everything);
    if (!builds.problems.isEmpty()) {
        throw Failure(builds.problems.first());
    }
    builds.languages = m_languages.chosen;
    return builds;
}

Report Review::analyseCode(run::Job& job, const EarlyResults& listener) const {
    const QDeadlineTimer deadline(m_options.budget.value_or(std::chrono::seconds()));
    const run::Cache cache(m_options.cacheFolder);
    QList<Builds> builds;
    for (const languages::Language* language : m_languages.chosen) {
        builds.append(buildIn(*language, cache, job));
    }
    noteIfReady(builds, cache);
    QList<Report> parts;
    // The repository is idle while tests run, so the listener's thread may read from it.
    const EarlyResults withTheRest = [&](const Report& part) {
        Report early = merged(parts + QList{part});
        addSourcesOfMethods(early);
        listener(early);
    };
    for (qsizetype index = 0; index < builds.size(); ++index) {
        const QDeadlineTimer share(deadline.remainingTime() / (builds.size() - index));
        parts.append(analyseIn(*m_languages.chosen[index], builds[index], cache, share,
                               listener ? withTheRest : EarlyResults(), job));
    }
    Report report = merged(parts);
    if (report.isComplete()) {
        CachedReport(cache, builds.last(), m_sourceOnly, m_options).noteVerdict(report.verdict);
        noteFailures(report, m_repository, cache);
    }
    // It is no part of the cached report, so that an analyser that was missing is tried again.
    if (m_options.comparesWarnings && std::ranges::none_of(builds, hasFailed)) {
        addWarnings(builds, m_repository, cache, m_options.offline, report, job);
    }
    return report;
}

Builds Review::buildIn(const languages::Language& language, const run::Cache& cache,
                       run::Job& job) const {
    try {
        const Builder builder(m_repository, m_sourceOnly, language, cache, m_options, job);
        Builds builds = builder.build(run::manifest::Depth::TopLevel);
        if (builds.problems.isEmpty()
            && !CachedReport(cache, builds, m_sourceOnly, m_options).exists()) {
            builds = builder.build(run::manifest::Depth::Everything);
        }
        builds.languages = m_languages.chosen;
        return builds;
    } catch (const Failure& failure) {
        return {.problems = {failure.problem()}};
    }
}

Report Review::analyseIn(const languages::Language& language, const Builds& builds,
                         const run::Cache& cache, QDeadlineTimer deadline,
                         const EarlyResults& listener, run::Job& job) const {
    Report failed = m_sourceOnly;
    failed.problems = builds.problems;
    if (!builds.problems.isEmpty()) {
        return failed;
    }
    const CachedReport cached(cache, builds, m_sourceOnly, m_options);
    const auto analysis = [&] {
        return Analysis(language, builds, cache, m_options, m_sourceOnly);
    };
    try {
        if (m_options.budget && !cached.exists()) {
            return analyseWithinBudget(deadline, analysis(), cached, listener, job);
        }
        return cached.obtain([&] { return analyseInFull(analysis(), m_options, listener, job); },
                             job);
    } catch (const Failure& failure) {
        failed.problems.append(failure.problem());
        return failed;
    }
}

void Review::noteIfReady(const QList<Builds>& builds, const run::Cache& cache) const {
    if (m_sourceOnly.isWorkTree || std::ranges::any_of(builds, hasFailed)) {
        return;
    }
    QStringList files;
    for (qsizetype index = 0; index < builds.size(); ++index) {
        files += libraryFilesOf(*m_languages.chosen[index], builds[index]);
    }
    files.removeIf([&](const QString& file) { return file.startsWith(cache.root()); });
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
    QStringList paths;
    for (const Method& method : std::as_const(report.methods)) {
        paths.append(method.location[Side::New].file);
    }
    for (const Finding& finding : std::as_const(report.findings)) {
        paths.append(finding.file);
    }
    for (const QString& path : std::as_const(paths)) {
        if (!path.isEmpty() && report.findFile(Side::New, path) == nullptr) {
            report.files.append(unchangedFile(path));
        }
    }
}

} // namespace invar::review
