#include "core/generate/scout.h"

#include "core/model/json.h"

#include <cmath>

namespace invar::generate {
namespace {

languages::ExecutorRequest requestFor(const Setting& setting, const Subject& subject) {
    const Side side = Scout::sideFor(subject);
    return {setting.workspaces[side], subject.outline(setting, side).location.file};
}

} // namespace

Scout::Scout(const Setting& setting, const Subject& subject, const run::Job& job)
    : m_executor(setting.language, requestFor(setting, subject), job) {
    m_executor.beginOpening({{"open", subject.toJson(setting, sideFor(subject))},
                             {"describe", false},
                             {"scout", true}});
}

Side Scout::sideFor(const Subject& subject) {
    const Sided<QList<int>>& changed = subject.changedLines.at(subject.methods.front());
    return changed[Side::New].isEmpty() && !changed[Side::Old].isEmpty() ? Side::Old : Side::New;
}

QList<Trial> Scout::choose(Injection& injection, int count, int tries, QDeadlineTimer deadline) {
    if (!std::exchange(m_isOpen, true)) {
        m_executor.finishOpening();
    }
    QList<Candidate> candidates = tryOut(injection, count);
    for (int tried = count; tried < tries && !deadline.hasExpired(); tried += count) {
        candidates += tryOut(injection, count);
    }
    QList<Trial> chosen;
    while (chosen.size() < count && !candidates.isEmpty()) {
        const auto best = std::ranges::max_element(
            candidates, {}, [&](const Candidate& each) { return interestIn(each); });
        for (const int trait : std::as_const(best->traits)) {
            ++m_timesChosen[trait];
        }
        chosen.append(best->trial);
        candidates.erase(best);
    }
    return chosen;
}

QList<Scout::Candidate> Scout::tryOut(Injection& injection, int count) {
    QList<Trial> trials(count);
    std::ranges::generate(trials, [&] { return injection.next(); });
    m_executor.beginRunning(json::toArray(trials, std::mem_fn(&Trial::toJson)), false);
    const QList<Observation> observations = m_executor.finishRunning();
    QList<Candidate> candidates;
    for (qsizetype index = 0; index < count; ++index) {
        if (const double worth = injection.learn(observations[index]); worth > 0) {
            candidates.append({trials[index], observations[index].traits, worth});
        }
    }
    return candidates;
}

double Scout::interestIn(const Candidate& candidate) const {
    double rarity = 0;
    for (const int trait : candidate.traits) {
        rarity += std::pow(1 + m_timesChosen.value(trait), -2);
    }
    return candidate.worth * std::sqrt(rarity);
}

} // namespace invar::generate
