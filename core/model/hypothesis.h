#pragma once

#include "core/model/change.h"

#include <QMap>

namespace invar {

/// What is wrong with the text of a hypothesis, and where.
struct Mistake {
    /// In UTF-16 units, from zero.
    int position = 0;
    int length = 0;
    QString message;
    /// What could stand in that place.
    QStringList suggestions;
};

/// How a statement fares in the distinct recorded calls of one side.
struct Score {
    int holds = 0;
    int fails = 0;
    /// A variable has no value in the call, or the statement's condition is not met.
    int doesNotApply = 0;
    /// The first few calls in which it fails.
    QList<Witness> counterexamples;
    /// From an index into the report's tests to that test's calls in which it holds.
    QMap<int, int> support;
};

struct Answer {
    QString hypothesis;
    bool isAtEntry = false;
    std::optional<Mistake> mistake;
    /// For each side of the mode.
    Sided<Score> sides;
};

} // namespace invar
