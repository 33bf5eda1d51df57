#pragma once

#include "core/generate/sequence_builder.h"

namespace invar::generate {

/// Trials that take one class through many states, to refute what its tests made look true.
class Exercises {
public:
    /// The targets are the ids of the methods that matter most.
    Exercises(const Surface& surface, const QString& className, const QStringList& targets,
              quint64 seed);
    Q_DISABLE_COPY_MOVE(Exercises)
    ~Exercises() = default;

    /// It and its neighbours come more often.
    void addNumber(qint64 number);
    QList<Trial> random();
    /// They make this call, on several receivers. An argument that is missing is made up.
    QList<Trial> around(const QString& method, const QList<std::optional<Term>>& arguments);

private:
    /// Returns the object, or null if none can be made.
    Term buildUp(int calls);
    void callTargets(const Term& receiver);
    /// Makes its numbers fit an object of one size, so that they are good capacities and indices.
    void fitToSize(bool onlyTheFirstCall);

    Random m_random;
    Catalogue m_catalogue;
    Values m_values;
    SequenceBuilder m_builder;
    QString m_className;
    Catalogue::Operations m_constructors;
    Catalogue::Operations m_methods;
    Catalogue::Operations m_targets;
};

/// The same trial with fewer steps, in several ways.
QList<Trial> shorterVersionsOf(const Trial& trial);

} // namespace invar::generate
