#pragma once

#include "core/compare/changes.h"

namespace invar::compare {

/// The four modes of one method, or of one class's objects, before folding.
struct Comparison {
    PerMode<std::vector<FoundChange>> changes;
    PerMode<Sided<QList<Invariant>>> invariants;
    PerMode<Sided<qint64>> calls;
    /// Packed. Empty for the objects of a class.
    QByteArray recordedCalls;
    /// Possible changes that could not be checked, because calls were dropped.
    int unchecked = 0;
    bool hasAllTests = true;
};

Comparison compareMethod(const Experiment& experiment, MethodId method);
Comparison compareObjects(const Experiment& experiment, const QString& type);

/// Adds the class's part, if any, folds the changes that share a witness, and ranks the rows.
PerMode<ModeResult> foldModes(const MethodPair& pair, const Comparison& method,
                              const Comparison* objects);

} // namespace invar::compare
