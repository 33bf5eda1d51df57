#include "core/review/recorder.h"

#include "core/run/digest.h"
#include "core/run/parallel.h"

namespace invar::review {
namespace {

QList<trace::TestName> namesOf(const QSet<QString>& ids, const trace::Recording& suite) {
    QList<trace::TestName> names;
    for (const auto& [id, test] : suite.tests) {
        if (ids.contains(id)) {
            names.append(test.result.name);
        }
    }
    return names;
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

} // namespace

Recorder::Recorder(const languages::Language& language, const Sided<Build>& builds,
                   const compare::Correspondence& methods, const run::Cache& cache,
                   const Options& options, run::Job& job)
    : m_language(language), m_builds(builds), m_cache(cache),
      m_runs(language, builds, cache, options, job), m_job(job), m_methods(methods),
      m_vocabularies{{methods.vocabulary(Side::Old), methods.vocabulary(Side::New)}} {}

Sided<trace::Recording> Recorder::recordSuites(const Portion& portion) const {
    Sided<trace::Recording> suites;
    run::forBothSides([&](Side side) {
        if (m_builds[side].exists()) {
            suites[side] = m_runs.load(side, suiteRequest(side, portion), m_vocabularies[side]);
        }
    });
    keepCommonTests(suites);
    return suites;
}

Recorder::State Recorder::stateOf(const Portion& portion) const {
    State least = State::Recorded;
    for (const Side side : allSides) {
        if (m_builds[side].exists()) {
            least = std::min(least, m_runs.stateOf(side, suiteRequest(side, portion)));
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
    languages::RunRequest request = m_runs.requestFor(source, tests);
    request.adaptedTests = source == tests ? QString() : m_adapted[source];
    request.testsInFocus = m_testsInFocus;
    request.methodsInFocus = m_methodsInFocus[source];
    return request;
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

trace::Recording Recorder::record(Side source, Side tests, const Names& only,
                                  languages::Perturbation perturbation, int round) const {
    if (!m_builds[source].exists() || only.isEmpty()) {
        return {};
    }
    languages::RunRequest request = requestFor(source, tests);
    request.only = only;
    request.perturbation = perturbation;
    request.round = round;
    return m_runs.load(source, request, m_vocabularies[source]);
}

} // namespace invar::review
