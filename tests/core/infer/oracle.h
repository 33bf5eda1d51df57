#pragma once

#include "tests/support/model_trace.h"

namespace invar::testing {

/// Judges an invariant by its printed text, as docs/invariants.md defines that. It uses none of the
/// product's code. It throws std::runtime_error for a text that it cannot read.
///
/// At an entry or an object, both states are the same.
bool isViolated(const QString& invariant, const ModelState& entry, const ModelState& exit);

} // namespace invar::testing
