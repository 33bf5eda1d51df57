#include "core/review/recorder.h"

#include "core/run/digest.h"
#include "core/run/disk.h"
#include "core/run/parallel.h"
#include "core/run/sandbox.h"
#include <QScopeGuard>

namespace invar::review {
namespace {

QString digestOfNames(const QList<trace::TestName>& names) {
    QStringList parts;
    for (const trace::TestName& name : names) {
        parts << name.id << name.unit;
    }
    return run::digestOf(parts);
}

QList<trace::TestName> namesOf(const QSet<QString>& ids, const trace::Recording& suite) {
    QList<trace::TestName> names;
    for (const auto& [id, test] : suite.tests) {
        if (ids.contains(id)) {
            names.append(test.result.name);
        }
    }
    return names;
}

/// Should a test change such a file after all, the cache finds the build damaged.
bool isOnlyRead(const QString& path, const languages::Language& language) {
    return language.isSource(path) || path.endsWith(".class") || path.endsWith(".jar");
}

void takeActivities(trace::Recording deeper, trace::Recording& suite) {
    for (auto& [id, test] : deeper.tests) {
        const auto known = suite.tests.find(id);
        if (known != suite.tests.end() && known->second.result.outcome == test.result.outcome) {
            known->second.activity = std::move(test.activity);
        }
    }
    std::ranges::move(deeper.traces, std::back_inserter(suite.traces));
}

/// A test that the other side has not come to would look added or removed.
void keepCommonTests(Sided<trace::Recording>& suites) {
    for (const Side side : allSides) {
        const trace::Recording& other = suites[opposite(side)];
        const QSet<QString> left(other.unitsLeft.begin(), other.unitsLeft.end());
        std::erase_if(suites[side].tests, [&](const auto& test) {
            return other.find(test.first) == nullptr && left.contains(test.second.result.name.unit);
        });
    }
}

/// Keeps a run that was stopped from becoming a finished entry of the cache.
class RunWasStopped : public std::exception {};

} // namespace

Recorder::Recorder(const languages::Language& language, const Sided<Build>& builds,
                   const compare::Correspondence& methods, const run::Cache& cache,
                   int timeoutSeconds, run::Job& job)
    : m_language(language), m_builds(builds), m_cache(cache), m_timeoutSeconds(timeoutSeconds),
      m_job(job), m_methods(methods) {
    for (const Side source : allSides) {
        m_vocabularies[source] = methods.vocabulary(source);
        for (const Build& build : builds.values) {
            if (build.exists()) {
                m_vocabularies[source].privateFolders.append(build.workspace.clone());
            }
        }
    }
}

Sided<trace::Recording> Recorder::recordSuites(const Portion& portion) const {
    Sided<trace::Recording> suites;
    run::forBothSides([&](Side side) {
        if (m_builds[side].exists()) {
            suites[side] = record(side, suiteRequest(side, portion));
        }
    });
    keepCommonTests(suites);
    return suites;
}

Recorder::State Recorder::stateOf(const Portion& portion) const {
    State least = State::Recorded;
    for (const Side side : allSides) {
        if (!m_builds[side].exists()) {
            continue;
        }
        const QString key = keyOf(side, suiteRequest(side, portion));
        if (!m_cache.contains("recordings", key)) {
            least =
                std::min(least, m_cache.contains("unfinished", key) ? State::Begun : State::Absent);
        }
    }
    return least;
}

void Recorder::deepen(Sided<trace::Recording>& suites, const Focus& focus) {
    const QSet<QString> sampled = testsCutShort(focus, m_methods, suites);
    m_testsInFocus = focus.tests.values();
    m_testsInFocus.sort();
    run::forBothSides([&](Side side) {
        for (const compare::MethodId method : focus.methods) {
            if (const compare::MethodOutline* outline = m_methods[method].outline[side]) {
                m_methodsInFocus[side].append(outline->key);
            }
        }
        takeActivities(record(side, side, namesOf(sampled, suites[side])), suites[side]);
    });
}

Sided<trace::Recording> Recorder::recordAdapted(const Sided<trace::Recording>& suites,
                                                const QSet<QString>& changedTests) {
    Sided<trace::Recording> recordings;
    run::forBothSides([&](Side source) {
        const Side tests = opposite(source);
        const Names wanted = namesOf(changedTests, suites[tests]);
        if (wanted.isEmpty() || !m_builds[source].exists()) {
            return;
        }
        try {
            m_adapted[source] = adaptTests(source, wanted);
        } catch (const Failure& failure) {
            // The tests that both commits share can still be compared.
            recordings[source].limits.append(failure.problem().cause + ' '
                                             + failure.problem().log.section('\n', 0, 0));
            return;
        }
        recordings[source] = record(source, tests, wanted);
    });
    return recordings;
}

compare::Repetitions Recorder::repeat(const std::vector<compare::TestCase*>& tests,
                                      languages::Perturbation perturbation, int round) const {
    PerEnum<TestVersion, Sided<Names>> names;
    for (const compare::TestCase* test : tests) {
        for (const Side source : allSides) {
            if (test->outcome(source) != Outcome::Incompatible) {
                names[test->version][source].append(test->runs[source]->result.name);
            }
        }
    }
    compare::Repetitions again;
    const auto repeatOn = [&](Side source, TestVersion version, Side clone) {
        again.recordings[version][source] =
            record(source, clone, names[version][source], perturbation, round);
    };
    run::forBothSides([&](Side source) {
        repeatOn(source, TestVersion::Both, source);
        repeatOn(source, versionOf(source), source);
    });
    run::forBothSides(
        [&](Side source) { repeatOn(source, versionOf(opposite(source)), opposite(source)); });
    return again;
}

QString Recorder::adaptTests(Side source, const Names& wanted) const {
    const Build& tests = m_builds[opposite(source)];
    const QString key = run::digestOf({m_builds[source].key, tests.key, digestOfNames(wanted)});
    return m_cache.obtain("adapted-tests", key, m_job, [&](const QString& folder) {
        m_language.adaptTests({m_builds[source].workspace, tests.workspace, wanted}, folder, m_job);
    });
}

languages::RunRequest Recorder::requestFor(Side source, Side tests) const {
    return {.source = m_builds[source].workspace,
            .tests = m_builds[tests].workspace,
            .adaptedTests = source == tests ? QString() : m_adapted[source],
            .testsInFocus = m_testsInFocus,
            .methodsInFocus = m_methodsInFocus[source],
            .timeoutSeconds = m_timeoutSeconds};
}

languages::RunRequest Recorder::suiteRequest(Side side, const Portion& portion) const {
    languages::RunRequest request = requestFor(side, side);
    if (portion.units) {
        QSet<QString> present;
        for (const languages::TestUnit& unit : m_language.unitsOf(request.tests)) {
            present.insert(unit.name);
        }
        request.units = portion.units;
        request.units->removeIf([&](const QString& unit) { return !present.contains(unit); });
    }
    if (portion.time) {
        request.stopAt.setRemainingTime(*portion.time);
    }
    return request;
}

QString Recorder::keyOf(Side source, const languages::RunRequest& request) const {
    return run::digestOf({m_builds[source].key, request.adaptedTests,
                          request.only ? digestOfNames(*request.only) : QString(),
                          request.units ? run::digestOf(*request.units) : QString(),
                          QString::number(static_cast<int>(request.perturbation)),
                          QString::number(request.round), QString::number(m_timeoutSeconds),
                          run::sandbox::whyUnavailable(), run::digestOf(request.testsInFocus),
                          run::digestOf(request.methodsInFocus)});
}

trace::Recording Recorder::record(Side source, Side tests, const Names& only,
                                  languages::Perturbation perturbation, int round) const {
    if (!m_builds[source].exists() || only.isEmpty()) {
        return {};
    }
    languages::RunRequest request = requestFor(source, tests);
    request.only = only;
    request.perturbation = perturbation;
    request.round = round;
    return record(source, request);
}

trace::Recording Recorder::record(Side source, const languages::RunRequest& request) const {
    const QString key = keyOf(source, request);
    trace::Recording part;
    const auto make = [&](const QString& folder) {
        const trace::RunResult result = runIn(m_cache.obtainEmpty("unfinished", key), request);
        trace::storeRun(result, folder);
        if (!result.unitsLeft.isEmpty()) {
            part = trace::loadRecording(folder, m_vocabularies[source]);
            throw RunWasStopped();
        }
        m_cache.discard("unfinished", key);
    };
    try {
        return trace::loadRecording(m_cache.obtain("recordings", key, m_job, make),
                                    m_vocabularies[source]);
    } catch (const RunWasStopped&) {
        return part;
    } catch (const Failure&) {
        // After a full disk, say, the tests' outcomes tell nothing.
        m_cache.discard("unfinished", key);
        throw;
    }
}

trace::RunResult Recorder::runIn(const QString& scratch, languages::RunRequest request) const {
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

} // namespace invar::review
