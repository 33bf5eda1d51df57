#pragma once

#include "core/generate/terms.h"

namespace invar::generate {

/// Among the uses of a slot, it says that only the new side asks for some kind.
inline const QString newlyTested = "newly-tested";
/// And this, that only one side uses a member.
inline const QString usedByOneSide = "one-sided";

/// What both versions of a function do with their inputs, for calls that both take. Throws a
/// Failure if there are none.
Surface merged(const Sided<Surface>& surfaces);

} // namespace invar::generate
