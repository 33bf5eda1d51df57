#pragma once

#include "core/generate/bench.h"

namespace invar::generate {

using Property = std::function<bool(const Trial&, const Observations&)>;

/// Makes trials as small and plain as they can be, while they keep a property.
class Shrinker {
public:
    /// All trials together get so many runs, and no more time than that.
    Shrinker(Bench& bench, int mostRuns, QDeadlineTimer deadline);

    bool isExhausted() const { return m_runsLeft <= 0 || m_deadline.hasExpired(); }
    /// So many of the last steps stay.
    Trial shrink(Trial trial, qsizetype lastSteps, const Property& holds);

private:
    Bench& m_bench;
    int m_runsLeft;
    QDeadlineTimer m_deadline;
};

/// Each is one move simpler, the boldest first.
QList<Trial> simplerTrials(const Trial& trial, qsizetype lastSteps);

} // namespace invar::generate
