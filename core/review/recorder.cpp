#include "core/review/recorder.h"

#include "core/run/digest.h"
#include "core/run/disk.h"
#include "core/run/parallel.h"
#include "core/run/sandbox.h"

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

Sided<trace::Recording> Recorder::recordSuites() const {
    Sided<trace::Recording> suites;
    run::forBothSides([&](Side side) { suites[side] = record(side, side, std::nullopt); });
    return suites;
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

trace::Recording Recorder::record(Side source, Side tests, const std::optional<Names>& only,
                                  languages::Perturbation perturbation, int round) const {
    if (!m_builds[source].exists() || (only && only->isEmpty())) {
        return {};
    }
    const languages::RunRequest request{.source = m_builds[source].workspace,
                                        .tests = m_builds[tests].workspace,
                                        .adaptedTests =
                                            source == tests ? QString() : m_adapted[source],
                                        .only = only,
                                        .testsInFocus = m_testsInFocus,
                                        .methodsInFocus = m_methodsInFocus[source],
                                        .perturbation = perturbation,
                                        .round = round,
                                        .timeoutSeconds = m_timeoutSeconds};
    const QString key = run::digestOf(
        {m_builds[source].key, request.adaptedTests, only ? digestOfNames(*only) : QString(),
         QString::number(static_cast<int>(perturbation)), QString::number(round),
         QString::number(m_timeoutSeconds), run::sandbox::whyUnavailable(),
         run::digestOf(request.testsInFocus), run::digestOf(request.methodsInFocus)});
    const QString stored = m_cache.obtain("recordings", key, m_job,
                                          [&](const QString& folder) { runInto(folder, request); });
    return trace::loadRecording(stored, m_vocabularies[source]);
}

void Recorder::runInto(const QString& folder, languages::RunRequest request) const {
    const QString clone = request.tests.clone();
    const QString scratch = folder + "/scratch";
    const auto runTestsIn = [&](const QString& files) {
        // The two clones were made at different times, which must show as noise and no difference.
        if (request.perturbation == languages::Perturbation::Scrambled) {
            run::ageFiles(files, std::chrono::minutes(1));
        }
        const trace::RunResult result = m_language.runTests(request, scratch, m_job);
        run::requireFreeSpace(folder);
        trace::storeRun(result, folder);
    };
    if (run::sandbox::whyUnavailable().isEmpty()) {
        // What tests write then reaches neither a later run nor one of another review.
        request.standIn = scratch + "/clone";
        run::copyFolder(clone, request.standIn,
                        [&](const QString& path) { return isOnlyRead(path, m_language); });
        runTestsIn(request.standIn);
    } else {
        run::exclusively(request.tests.folder + ".running", m_job, [&] { runTestsIn(clone); });
    }
    run::removeFolder(scratch);
}

} // namespace invar::review
