#pragma once

#include "core/generate/random.h"
#include "core/generate/terms.h"

#include <QHash>

namespace invar::generate {

/// The trials that are worth varying: each did something that none before it did.
class Seeds {
public:
    struct Seed {
        Trial trial;
        Observation observation;
        /// The one that it was kept for. The more often that has come since, the less it is picked.
        int trait = 0;
        double promise = 1;
    };

    explicit Seeds(const QList<int>& changedLines);

    /// A trial with replaced code reaches a line only for itself.
    void consider(const Trial& trial, const Observation& observation, bool hasReplacements);
    bool isEmpty() const { return m_all.isEmpty(); }
    const Seed& pick(Random& random) const;

    bool reachesChange(const Observation& observation) const;
    /// It ran a changed line that no trial with all the real code did.
    bool breaksGround(const Observation& observation) const;
    bool hasUnreachedLines() const { return !m_unreached.isEmpty(); }
    /// In the time of a usual trial.
    int effortSinceNews() const { return m_sinceNews; }

private:
    double promiseOf(const Trial& trial, const Observation& observation) const;
    void noteReached(const QList<int>& lines);

    QList<int> m_changed;
    QList<int> m_unreached;
    QList<Seed> m_all;
    QHash<int, int> m_timesSeen;
    int m_sinceNews = 0;
};

} // namespace invar::generate
