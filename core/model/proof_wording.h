#pragma once

#include "core/model/method.h"

namespace invar::wording {

/// One word.
QString status(Proof::Status status);
QString sign(Proof::Status status);
/// A sentence: the assumptions, the calls that refute it, or the reason. Needs a proof.
QString grounds(const Invariant& invariant);
/// `12 proved, 3 refuted, 1 unknown`
QString proofSummary(const Method& method);

} // namespace invar::wording
