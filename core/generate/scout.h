#pragma once

#include "core/generate/executor.h"
#include "core/generate/injection.h"

#include <QDeadlineTimer>

namespace invar::generate {

/// Only so many calls of a function are run side by side, so they should be good ones. The scout
/// tries inputs on one side, in a process of its own, and passes on those that reach the change in
/// the most different ways.
class Scout {
public:
    /// The process starts at once, and loads its code while the bench does.
    Scout(const Setting& setting, const Subject& subject, const run::Job& job);

    /// The one with the changed lines, which is mostly the new one.
    static Side sideFor(const Subject& subject);

    /// Tries so many inputs, or fewer if the time is up, and returns the best `count` of them.
    QList<Trial> choose(Injection& injection, int count, int tries, QDeadlineTimer deadline);

private:
    struct Candidate {
        Trial trial;
        QList<int> traits;
        double worth = 0;
    };

    QList<Candidate> tryOut(Injection& injection, int count);
    double interestIn(const Candidate& candidate) const;

    Executor m_executor;
    bool m_isOpen = false;
    QHash<int, int> m_timesChosen;
};

} // namespace invar::generate
