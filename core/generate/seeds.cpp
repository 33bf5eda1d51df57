#include "core/generate/seeds.h"

#include "core/generate/judge.h"

#include <cmath>

namespace invar::generate {
namespace {

/// One for a run that came to a goal, and the less the farther before one it ended.
double nearnessOf(const QList<int>& lines, const QList<int>& goals) {
    double nearness = 0;
    for (const int line : lines) {
        for (const int goal : goals) {
            nearness = std::max(nearness, line <= goal ? 1.0 / (1 + goal - line) : 0);
        }
    }
    return nearness;
}

/// An accident after the change would hide what that did.
bool endedAsMeant(const Observation& observation) {
    return wasFit(observation) && observation.steps.last().ending != Ending::Slipped;
}

} // namespace

Seeds::Seeds(const QList<int>& changedLines) : m_changed(changedLines), m_unreached(changedLines) {}

void Seeds::consider(const Trial& trial, const Observation& observation, bool hasReplacements) {
    // One that had to be ended took as long as many others.
    const bool wasEnded =
        observation.steps.isEmpty()
        || (observation.steps.last().ending == Ending::Aborted && !observation.lines.isEmpty());
    m_sinceNews += wasEnded ? 20 : 1;
    if (!hasReplacements && endedAsMeant(observation)) {
        noteReached(observation.lines);
    }
    int rarest = 0;
    int fewest = std::numeric_limits<int>::max();
    for (const int trait : observation.traits) {
        if (const int times = ++m_timesSeen[trait]; times < fewest) {
            fewest = times;
            rarest = trait;
        }
    }
    // A rare trait is kept again now and then, since the first trial with it may be a poor one.
    if (observation.isNovel || fewest == 1 || (fewest == 4 && reachesChange(observation))) {
        m_all.append({trial, observation, rarest, promiseOf(trial, observation)});
    }
    if (observation.isNovel || fewest == 1) {
        m_sinceNews = 0;
    }
}

const Seeds::Seed& Seeds::pick(Random& random) const {
    QList<double> weights;
    for (const Seed& seed : m_all) {
        weights.append(seed.promise / std::sqrt(1 + m_timesSeen.value(seed.trait)));
    }
    return m_all[random.weighted(weights)];
}

bool Seeds::reachesChange(const Observation& observation) const {
    // Where only a default changed, any line will do.
    return m_changed.isEmpty() ? !observation.lines.isEmpty() : ranOneOf(observation, m_changed);
}

bool Seeds::breaksGround(const Observation& observation) const {
    return ranOneOf(observation, m_unreached);
}

double Seeds::promiseOf(const Trial& trial, const Observation& observation) const {
    constexpr double usualSize = 150;
    constexpr double least = 0.01;
    const double nearness =
        nearnessOf(observation.lines, m_changed) + 2 * nearnessOf(observation.lines, m_unreached);
    return (least + nearness) * (wasFit(observation) ? 1 : 0.4)
           / (1 + static_cast<double>(sizeOf(trial)) / usualSize);
}

void Seeds::noteReached(const QList<int>& lines) {
    if (m_unreached.removeIf([&](int line) { return lines.contains(line); }) == 0) {
        return;
    }
    for (Seed& seed : m_all) {
        seed.promise = promiseOf(seed.trial, seed.observation);
    }
}

} // namespace invar::generate
