#pragma once

#include "core/generate/bench.h"
#include "core/generate/hints.h"
#include "core/generate/sequence_builder.h"

namespace invar::generate {

/// Sequences of calls on a class, after BERT (Orso, Jin and Xie). Those that took a new branch, or
/// left the two sides in different states, are varied and extended.
class Sequences {
public:
    /// Throws a Failure if nothing that both sides have leads to the subject.
    Sequences(const Setting& setting, const Subject& subject, const Sided<Surface>& surfaces,
              const Hints& hints);

    Q_DISABLE_COPY_MOVE(Sequences)
    virtual ~Sequences() = default;

    virtual Trial next();
    /// Called for each trial, in the order in which they were made.
    virtual void learn(const Trial& trial, const Observations& observations);

protected:
    SequenceBuilder& builder() { return m_builder; }
    Catalogue& catalogue() { return m_catalogue; }
    Random& random() { return m_random; }

private:
    struct Kept {
        Trial trial;
        QList<Comparison> comparisons;
    };

    void spareTime(const Observation& observation);
    void keepIfParted(const Trial& trial, const Observations& observations);
    QList<Kept>& keptLike(const Observation& observation);
    double nearnessOf(const Operation& operation) const;
    double interestIn(const Operation& operation) const;
    void addTarget();
    void repeatStep();
    void addFollowUps();
    void extend(const QList<Comparison>& comparisons);

    Random m_random;
    Catalogue m_catalogue;
    Values m_values;
    SequenceBuilder m_builder;
    QMap<QString, int> m_entries;
    QStringList m_editedNames;
    QString m_unit;
    Catalogue::Operations m_targets;
    QHash<const Operation*, double> m_nearness;
    QSet<const Operation*> m_setters;
    /// How often each ran a line of an edited method.
    QHash<const Operation*, Record> m_reach;
    QList<int> m_changedLines;
    /// Those that ran no edited method, those that ran one, and those that ran a changed line.
    std::array<QList<Kept>, 3> m_kept;
    /// They end as soon as the fields differ, for further calls to show that.
    QList<Trial> m_parted;
    /// By the edited line that ran last.
    QHash<int, int> m_timesParted;
    /// Of about the last 200 trials.
    double m_abortedLately = 0;
};

} // namespace invar::generate
