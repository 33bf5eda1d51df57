#pragma once

#include "core/generate/sequences.h"
#include "core/generate/shrinking.h"
#include "core/model/finding.h"

namespace invar::generate {

/// Makes objects of an added class, and calls on them what one law of `equals`, `hashCode` or
/// `compareTo` speaks of.
class Contracts : public Sequences {
public:
    Contracts(const Setting& setting, const Subject& subject, const Sided<Surface>& surfaces,
              const Hints& hints);

    Trial next() override;
    void learn(const Trial& trial, const Observations& observations) override;
    /// One for each law and class that fails, shrunk and confirmed.
    QList<Finding> findings(Bench& bench, Shrinker& shrinker) const;

private:
    /// A law, and the method of the class that it is laid at the door of.
    struct Duty {
        std::size_t law = 0;
        const compare::MethodPair* method = nullptr;
        std::optional<Trial> broken;
    };

    const Operation* methodNamed(const QString& name, const QString& type);
    std::optional<Finding> findingFor(const Duty& duty, Bench& bench, Shrinker& shrinker) const;

    std::vector<Duty> m_duties;
    /// The duties take turns.
    std::size_t m_made = 0;
    std::size_t m_learnt = 0;
};

} // namespace invar::generate
