#pragma once

#include "core/generate/random.h"
#include "core/generate/terms.h"

namespace invar::generate {

/// Looks in the trial for a value that the code compared, and puts the other side of the comparison
/// in its place, or a neighbour of that. Returns whether it found one.
bool steer(Trial& trial, const QList<Comparison>& comparisons, Random& random);

} // namespace invar::generate
