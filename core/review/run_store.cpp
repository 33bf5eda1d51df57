#include "core/review/run_store.h"

#include "core/run/digest.h"
#include "core/run/disk.h"
#include "core/run/sandbox.h"

#include <QScopeGuard>

namespace invar::review {
namespace {

/// Should a test change such a file after all, the cache finds the build damaged.
bool isOnlyRead(const QString& path, const languages::Language& language) {
    return language.isSource(path) || path.endsWith(".class") || path.endsWith(".jar");
}

/// Keeps a run that was stopped from becoming a finished entry of the cache.
class RunWasStopped : public std::exception {};

QString keyWithLoan(const QString& key) {
    return run::digestOf({key, "borrowed"});
}

} // namespace

RunStore::RunStore(const languages::Language& language, const Sided<Build>& builds,
                   const run::Cache& cache, const Options& options, run::Job& job)
    : m_language(language), m_builds(builds), m_cache(cache), m_options(options), m_job(job) {}

languages::RunRequest RunStore::requestFor(Side source, Side tests) const {
    return {.source = m_builds[source].workspace,
            .tests = m_builds[tests].workspace,
            .timeoutSeconds = m_options.testTimeoutSeconds};
}

RunStore::State RunStore::stateOf(Side source, const languages::RunRequest& request) const {
    const QString key = storedKeyOf(source, request);
    if (m_cache.contains("recordings", key)) {
        return State::Recorded;
    }
    return m_cache.contains("unfinished", key) ? State::Begun : State::Absent;
}

QString RunStore::folderOf(Side source, const languages::RunRequest& request) const {
    return obtain(storedKeyOf(source, request), request, {});
}

trace::Recording RunStore::load(Side source, const languages::RunRequest& request,
                                trace::Vocabulary vocabulary) const {
    for (const Build& build : m_builds.values) {
        if (build.exists()) {
            vocabulary.privateFolders.append(build.workspace.clone());
        }
    }
    trace::Recording part;
    const auto keepPart = [&](const QString& folder) {
        part = trace::loadRecording(folder, vocabulary);
    };
    try {
        return trace::loadRecording(obtain(storedKeyOf(source, request), request, keepPart),
                                    vocabulary);
    } catch (const RunWasStopped&) {
        return part;
    }
}

void RunStore::recordWithLoan(const trace::Provenance& loan) const {
    const languages::RunRequest whole = requestFor(Side::New, Side::New);
    QStringList units;
    for (const languages::TestUnit& unit : m_language.unitsOf(whole.tests)) {
        units += loan.units.contains(unit.name) ? QStringList() : QStringList{unit.name};
    }
    languages::RunRequest rest = whole;
    rest.units = units;
    const QString lender = folderOf(Side::Old, requestFor(Side::Old, Side::Old));
    const QString own = units.isEmpty() ? QString() : folderOf(Side::New, rest);
    m_cache.obtain("recordings", keyWithLoan(keyOf(Side::New, whole)), m_job,
                   [&](const QString& folder) { trace::joinRuns(own, lender, loan, folder); });
}

QString RunStore::keyOf(Side source, const languages::RunRequest& request) const {
    return run::digestOf({m_builds[source].key, request.adaptedTests,
                          request.only ? digestOfNames(*request.only) : QString(),
                          request.units ? run::digestOf(*request.units) : QString(),
                          QString::number(static_cast<int>(request.perturbation)),
                          nameOf(request.purpose), QString::number(request.round),
                          QString::number(request.timeoutSeconds), run::sandbox::whyUnavailable(),
                          run::digestOf(request.testsInFocus),
                          run::digestOf(request.methodsInFocus)});
}

QString RunStore::storedKeyOf(Side source, const languages::RunRequest& request) const {
    const QString key = keyOf(source, request);
    const bool takesLoan = !m_options.runsAllTests && !m_cache.contains("recordings", key)
                           && m_cache.contains("recordings", keyWithLoan(key));
    return takesLoan ? keyWithLoan(key) : key;
}

QString RunStore::obtain(const QString& key, const languages::RunRequest& request,
                         const run::Cache::Maker& ifStopped) const {
    const auto make = [&](const QString& folder) {
        const trace::RunResult result = runIn(m_cache.obtainEmpty("unfinished", key), request);
        trace::storeRun(result, folder);
        if (!result.unitsLeft.isEmpty() && ifStopped) {
            ifStopped(folder);
            throw RunWasStopped();
        }
        m_cache.discard("unfinished", key);
    };
    try {
        return m_cache.obtain("recordings", key, m_job, make);
    } catch (const Failure&) {
        // After a full disk, say, the tests' outcomes tell nothing.
        m_cache.discard("unfinished", key);
        throw;
    }
}

trace::RunResult RunStore::runIn(const QString& scratch, languages::RunRequest request) const {
    const QString clone = request.tests.clone();
    trace::RunResult result;
    const auto runTestsIn = [&](const QString& files) {
        // The two clones were made at different times, which must show as noise and no difference.
        if (request.perturbation == languages::Perturbation::Scrambled) {
            run::ageFiles(files, std::chrono::minutes(1));
        }
        result = m_language.runTests(request, scratch, m_job);
    };
    if (!run::sandbox::whyUnavailable().isEmpty()) {
        run::exclusively(request.tests.folder + ".running", m_job, [&] { runTestsIn(clone); });
        return result;
    }
    // What tests write then reaches neither a later run nor one of another review.
    request.standIn = scratch + "/clone";
    run::removeFolder(request.standIn);
    const auto cleanUp = qScopeGuard([&] { run::removeFolder(request.standIn); });
    run::copyFolder(clone, request.standIn,
                    [&](const QString& path) { return isOnlyRead(path, m_language); });
    runTestsIn(request.standIn);
    // Only now, before the copy goes, does a disk that the tests filled look full.
    run::requireFreeSpace(scratch);
    return result;
}

QString digestOfNames(const QList<trace::TestName>& names) {
    QStringList parts;
    for (const trace::TestName& name : names) {
        parts << name.id << name.unit;
    }
    return run::digestOf(parts);
}

} // namespace invar::review
