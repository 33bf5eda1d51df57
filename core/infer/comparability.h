#pragma once

#include "core/infer/term.h"

/// Which relations could be more than a coincidence. Where a trace declares comparability, that
/// holds too.
namespace invar::infer {

/// The same field of two objects, or of one object at two moments, or an argument of its name.
bool areCounterparts(const Term& first, const Term& second);
/// Close enough in the program for any relation. It does not look at their types.
bool areNear(const Term& first, const Term& second);
/// An equality is telling even at a distance, if the method may have brought it about.
bool mayBeEqual(const Term& first, const Term& second);
/// Near, and not a position and an element.
bool mayBeOrdered(const Term& first, const Term& second);
/// One may be made of the other: they are counterparts, or one is the result.
bool areAkin(const Term& first, const Term& second);
bool mayIndex(const Term& index, const Term& sequence);

} // namespace invar::infer
