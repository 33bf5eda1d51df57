#pragma once

#include "core/generate/bench.h"

#include <QSet>

namespace invar::generate {

/// Where a trial first tells the two sides apart.
struct Difference {
    qsizetype step = 0;
    /// A caller sees it. Otherwise it is only in the fields of an object.
    bool isVisible = false;
    Sided<Ending> endings;

    /// It is the same thing, at whatever step.
    bool isLike(const Difference& other) const {
        return isVisible == other.isVisible && endings.values == other.endings.values;
    }
};

class Judge {
public:
    explicit Judge(const Sided<Surface>& surfaces);

    /// The first that a caller sees, or else the first in the state.
    std::optional<Difference> differenceIn(const Observations& observations) const;
    /// Whether it stands, now that the trial has nothing in it that is not needed. A new error of
    /// type mostly shows that a guess was wrong, unless the old side looked out for that kind.
    bool accepts(const Trial& shrunk, const Difference& difference,
                 const Observations& observations) const;
    /// Hears of every run.
    void note(const Observations& observations);

private:
    bool onlyFailsSooner(const Trial& shrunk, const StepResult& after) const;

    /// The old side asks more of what kind its values are.
    bool m_wasMoreCareful;
    /// The classes of the old side's accidents, where an executor names them.
    QSet<QString> m_oldAccidents;
};

bool ranOneOf(const Observation& observation, const QList<int>& lines);
/// The code got as far as it would with values that it is meant for.
bool wasFit(const Observation& observation);

} // namespace invar::generate
