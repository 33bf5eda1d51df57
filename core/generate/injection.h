#pragma once

#include "core/generate/generator.h"
#include "core/generate/hints.h"
#include "core/generate/value_maker.h"

#include <deque>

namespace invar::generate {

/// Calls of one function with values for all that it needs, after ChangeGuard (Gröninger, Souza and
/// Pradel). Some begin as recorded calls, and those that took a new branch are varied.
class Injection : public Generator {
public:
    /// Throws a Failure if no call fits both versions.
    Injection(const Setting& setting, const Subject& edited, const Sided<Surface>& surfaces,
              const Hints& hints);

    Trial next() override;
    void learn(const Trial& trial, const Observations& observations) override;

private:
    struct Seed {
        /// It has one step, the call.
        Trial trial;
        QStringList blamed;
        /// The nearer it came to a changed line, the more.
        double promise = 1;
    };

    const Operation& subject() const { return m_surface.operations.first(); }
    Trial fresh();
    Trial recorded(const Term& call) const;
    void vary(Trial& trial, const QStringList& blamed);
    /// The receiver is made in a step of its own, so that several calls can share it.
    Trial withSteps(Trial trial);

    Random m_random;
    Surface m_surface;
    Values m_values;
    ValueMaker m_maker;
    QList<Seed> m_kept;
    QList<Seed> m_recorded;
    QList<int> m_changedLines;
    /// The values that go by these are varied most.
    QStringList m_namesInChange;
    /// For each trial that has not come back yet, what it was made from.
    std::deque<std::pair<Trial, KindChooser::Choices>> m_pending;
};

} // namespace invar::generate
