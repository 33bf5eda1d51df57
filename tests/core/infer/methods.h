#pragma once

#include "tests/support/model_trace.h"

#include <QRandomGenerator>

#include <functional>

/// Small methods with known invariants, one or more for each family.
namespace invar::testing {

/// Draws the inputs of a method.
class Draw {
public:
    /// The chance is that of drawing an awkward value: an extreme, NaN, -0.0, an empty text.
    Draw(quint32 seed, double chanceOfAwkward) : m_random(seed), m_awkward(chanceOfAwkward) {}

    bool chance(double probability) { return m_random.generateDouble() < probability; }
    /// Never awkward.
    qint64 between(qint64 lowest, qint64 highest) { return m_random.bounded(lowest, highest + 1); }
    qint64 integer(qint64 lowest, qint64 highest);
    double real();
    QString text(const QString& alphabet, qint64 shortest = 1);
    Integers integers(qint64 fewest = 0);

private:
    QRandomGenerator m_random;
    double m_awkward;
};

struct PlantedMethod {
    /// With `%1` and `%2` for the two constants.
    QStringList invariants;
    /// The constants are from 3 to 40.
    std::function<ModelCall(Draw& draw, qint64 first, qint64 second)> call;
};

const std::vector<PlantedMethod>& plantedMethods();

} // namespace invar::testing
