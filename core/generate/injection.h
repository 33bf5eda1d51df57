#pragma once

#include "core/generate/hints.h"
#include "core/generate/seeds.h"
#include "core/generate/value_maker.h"

#include <deque>

namespace invar::generate {

/// Calls of one function with values for all that it needs, after ChangeGuard (Gröninger, Souza and
/// Pradel). Some begin as recorded calls, and those that did something new are varied.
class Injection {
public:
    /// It learns from runs on that side. Throws a Failure if no call fits both versions.
    Injection(const Setting& setting, const Subject& edited, Side side,
              const Sided<Surface>& surfaces, const Hints& hints);

    Trial next();
    /// Called for each trial, in the order in which they were made. Returns how much it is worth
    /// running on both sides, from zero to one.
    double learn(const Observation& observation);
    /// It has long found nothing new, or its process keeps dying.
    bool isStale() const;

private:
    // Within this class, a trial's first step is the call, and the others set its receiver up.
    const Operation& subject() const { return m_surface.operations.first(); }
    Trial draft();
    Trial fresh();
    Trial recorded(const Term& call) const;
    void vary(Trial& trial, const Observation& observation);
    void varyCalls(Trial& trial, const QStringList& suspected);
    void varyGlobals(Trial& trial, const QStringList& suspected);
    void addSetUp(Trial& trial);
    void addGlobal(Trial& trial, const Slot& slot);
    bool takesInput() const;
    bool mayReplace() const;
    bool hasReplacements(const Trial& trial) const;
    /// As it is run: the receiver is made first, so that all calls can share it.
    Trial inOrder(Trial trial) const;

    Random m_random;
    Surface m_surface;
    Values m_values;
    ValueMaker m_maker;
    Seeds m_seeds;
    QList<Trial> m_recorded;
    int m_made = 0;
    int m_deaths = 0;
    /// Their hashes.
    QSet<size_t> m_tried;
    /// For each trial that has not come back yet, what it was made from.
    std::deque<std::pair<Trial, KindChooser::Choices>> m_pending;
};

} // namespace invar::generate
