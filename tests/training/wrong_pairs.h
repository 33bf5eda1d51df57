#pragma once

#include "tests/training/library_pairs.h"

namespace invar::training {

struct LabelledPair : Pair {
    /// How it was made wrong. Empty for a real one, which is taken to be right.
    QString mutation;
};

/// The real pairs of one library, and as many wrong ones. Those have an exception added, removed or
/// swapped, in the behaviour or in the documentation. What is put in comes from the other pairs.
QList<LabelledPair> withWrongPairs(const QList<Pair>& real);

} // namespace invar::training
