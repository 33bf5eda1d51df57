#pragma once

#include "core/generate/hints.h"
#include "core/generate/sequence_builder.h"

namespace invar::generate {

/// Sequences of calls on a class, after BERT (Orso, Jin and Xie). Those that took a new branch, or
/// left the two sides in different states, are varied and extended.
class Sequences : public Generator {
public:
    /// Throws a Failure if nothing that both sides have leads to the subject.
    Sequences(const Setting& setting, const Subject& subject, const Sided<Surface>& surfaces,
              const Hints& hints);

    Trial next() override;
    void learn(const Trial& trial, const Observations& observations) override;

protected:
    SequenceBuilder& builder() { return m_builder; }
    Catalogue& catalogue() { return m_catalogue; }
    Random& random() { return m_random; }

private:
    double nearnessOf(const Operation& operation) const;
    double interestIn(const Operation& operation) const;
    void addTarget();
    void addFollowUps();
    void extend();

    Random m_random;
    Catalogue m_catalogue;
    Values m_values;
    SequenceBuilder m_builder;
    QMap<QString, int> m_entries;
    QStringList m_editedNames;
    QString m_unit;
    Catalogue::Operations m_targets;
    QHash<const Operation*, double> m_nearness;
    /// How often each ran a line of an edited method.
    QHash<const Operation*, Record> m_reach;
    /// Those that ran an edited method, and the others.
    QList<Trial> m_reaching;
    QList<Trial> m_others;
};

} // namespace invar::generate
