#include "core/review/recorder.h"

#include "core/run/digest.h"
#include "core/run/parallel.h"
#include "core/run/sandbox.h"

#include <QDir>

namespace invar::review {
namespace {

QString digestOfNames(const QList<trace::TestName>& names) {
    QStringList parts;
    for (const trace::TestName& name : names) {
        parts << name.id << name.unit;
    }
    return run::digestOf(parts);
}

} // namespace

Recorder::Recorder(const languages::Language& language, const Sided<Build>& builds,
                   const compare::Correspondence& methods, const run::Cache& cache,
                   int timeoutSeconds, run::Job& job)
    : m_language(language), m_builds(builds), m_cache(cache), m_timeoutSeconds(timeoutSeconds),
      m_job(job) {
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

Sided<trace::Recording> Recorder::recordAdapted(const Sided<trace::Recording>& suites,
                                                const QSet<QString>& changedTests) {
    Sided<trace::Recording> recordings;
    run::forBothSides([&](Side source) {
        const Side tests = opposite(source);
        Names wanted;
        for (const auto& [id, test] : suites[tests].tests) {
            if (changedTests.contains(id)) {
                wanted.append(test.result.name);
            }
        }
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

compare::Runs Recorder::repeat(const std::vector<compare::TestCase*>& tests,
                               languages::Perturbation perturbation) const {
    Sided<Sided<Names>> names;
    for (const compare::TestCase* test : tests) {
        for (const Side source : allSides) {
            const bool isAdapted = test->version == versionOf(opposite(source));
            if (test->outcome(source) != Outcome::Incompatible) {
                names[source][isAdapted ? opposite(source) : source].append(
                    test->runs[source]->result.name);
            }
        }
    }
    // Tests work in the clone that they come from, so these two steps must not overlap.
    compare::Runs runs;
    run::forBothSides([&](Side source) {
        runs.own[source] = record(source, source, names[source][source], perturbation);
    });
    run::forBothSides([&](Side source) {
        runs.adapted[source] =
            record(source, opposite(source), names[source][opposite(source)], perturbation);
    });
    return runs;
}

QString Recorder::adaptTests(Side source, const Names& wanted) const {
    const Build& tests = m_builds[opposite(source)];
    const QString key = run::digestOf({m_builds[source].key, tests.key, digestOfNames(wanted)});
    return m_cache.obtain("adapted-tests", key, m_job, [&](const QString& folder) {
        m_language.adaptTests({m_builds[source].workspace, tests.workspace, wanted}, folder, m_job);
    });
}

trace::Recording Recorder::record(Side source, Side tests, const std::optional<Names>& only,
                                  languages::Perturbation perturbation) const {
    if (!m_builds[source].exists() || (only && only->isEmpty())) {
        return {};
    }
    const languages::RunRequest request{.source = m_builds[source].workspace,
                                        .tests = m_builds[tests].workspace,
                                        .adaptedTests =
                                            source == tests ? QString() : m_adapted[source],
                                        .only = only,
                                        .perturbation = perturbation,
                                        .timeoutSeconds = m_timeoutSeconds};
    const QString key = run::digestOf(
        {m_builds[source].key, request.adaptedTests, only ? digestOfNames(*only) : QString(),
         QString::number(static_cast<int>(perturbation)), QString::number(m_timeoutSeconds),
         run::sandbox::whyUnavailable()});
    const QString stored = m_cache.obtain("recordings", key, m_job, [&](const QString& folder) {
        const QString scratch = folder + "/scratch";
        trace::storeRun(m_language.runTests(request, scratch, m_job), folder);
        QDir(scratch).removeRecursively();
    });
    return trace::loadRecording(stored, m_vocabularies[source]);
}

} // namespace invar::review
