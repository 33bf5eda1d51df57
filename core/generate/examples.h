#pragma once

#include "core/generate/judge.h"
#include "core/generate/shrinking.h"

namespace invar::generate {

/// A trial whose last step tells the two sides apart.
struct Suspect {
    Trial trial;
    Difference difference;
    /// The edited method that it is due to.
    compare::MethodId cause = trace::noMethod;
    /// Once it is confirmed, these have their statements and facts.
    Observations observations;
    int distance = 0;
    /// Among the facts of the last step. Negative if only the message of an exception differs.
    qsizetype fact = -1;
};

/// Keeps the smallest trial for each way in which the sides differ, and turns those into a few
/// confirmed examples for each cause.
class Suspects {
public:
    Suspects(const Setting& setting, const Subject& subject, const Judge& judge);

    /// Returns whether it differs in a way that none did before.
    bool consider(const Trial& trial, const Observations& observations);
    bool isEmpty() const { return m_smallest.empty(); }
    /// One of them shows to a caller, and is unlikely to be due to a wrong guess.
    bool hasSound() const;

    /// By cause, the clearest first.
    std::map<compare::MethodId, QList<Suspect>> examine(Bench& bench, Shrinker& shrinker,
                                                        const run::Job& job);
    /// Some differences did not come again, and so are luck.
    bool sawNoise() const { return m_sawNoise; }

private:
    std::optional<Suspect> suspectIn(const Trial& trial, const Observations& observations) const;
    compare::MethodId causeOf(const Observations& observations) const;
    QList<Suspect> inOrderOfPromise() const;
    std::optional<Suspect> shrunk(const Suspect& suspect, Bench& bench, Shrinker& shrinker);
    bool confirm(Suspect& suspect, Bench& bench, Bench& scrambled);

    const Setting& m_setting;
    const Subject& m_subject;
    const Judge& m_judge;
    std::map<QString, Suspect> m_smallest;
    bool m_sawNoise = false;
};

/// The first fact in which two steps differ, or -1. Empty if what differs cannot be compared.
std::optional<qsizetype> differingFact(const StepResult& before, const StepResult& after);

} // namespace invar::generate
