#include "core/generate/bench.h"

#include "core/model/json.h"

namespace invar::generate {

Bench::Bench(const Setting& setting, const Subject& subject, languages::Perturbation perturbation,
             const run::Job& job)
    : m_setting(setting), m_subject(subject) {
    for (const Side side : allSides) {
        if (side == Side::New || !subject.isAdded) {
            const languages::ExecutorRequest request{setting.workspaces[side],
                                                     subject.outline(setting, side).location.file,
                                                     perturbation};
            m_executors.try_emplace(side, setting.language, request, job);
        }
    }
}

Sided<Surface> Bench::open(bool describes) {
    for (auto& [side, executor] : m_executors) {
        executor.beginOpening(
            {{"open", m_subject.toJson(m_setting, side)}, {"describe", describes}});
    }
    Sided<Surface> surfaces;
    for (auto& [side, executor] : m_executors) {
        surfaces[side] = executor.finishOpening();
        if (!surfaces[side].obstacle.isEmpty()) {
            throw Failure({.stage = "generate", .cause = surfaces[side].obstacle});
        }
    }
    return surfaces;
}

QList<Observations> Bench::run(const QList<Trial>& trials, bool apart) {
    const QJsonArray request = json::toArray(trials, std::mem_fn(&Trial::toJson));
    for (auto& [side, executor] : m_executors) {
        executor.beginRunning(request, apart);
    }
    QList<Observations> all(trials.size());
    for (auto& [side, executor] : m_executors) {
        const QList<Observation> observations = executor.finishRunning();
        for (qsizetype index = 0; index < trials.size(); ++index) {
            all[index][side] = observations[index];
        }
    }
    return all;
}

Reproducer Bench::write(const QJsonArray& examples, const QString& name) {
    return m_executors.begin()->second.write(examples, name);
}

} // namespace invar::generate
