#pragma once

#include "core/trace/sample_table.h"

namespace invar::infer {

/// Whether a relation between the two could be more than a coincidence.
bool areComparable(const trace::Variable& first, const trace::Variable& second);

/// The same field of two objects, or of one object at two moments.
bool areCounterparts(const trace::Variable& first, const trace::Variable& second);

} // namespace invar::infer
