#pragma once

#include "core/infer/description.h"

namespace invar::infer {

/// Replaces all `x == orig(x)` by one line that names what does change.
void foldFrame(Invariants& invariants, const Slice& slice, const Context& context);

} // namespace invar::infer
