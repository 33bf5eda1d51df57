#pragma once

#include "views/common/row.h"

namespace invar::views {

/// The changes of the focused method, grouped by point, with the focused row unfolded. Then the
/// invariants of new code and, if wanted, the unchanged ones. An empty list says why it is empty.
QList<Row> invariantRows(const Selection& selection, bool showsUnchanged, bool showsProofs);

/// Those of the focused method that fail in a generated call, each with that call.
QList<Row> brokenInvariantRows(const Selection& selection);

/// What holds on both sides of the mode.
QList<Invariant> unchangedInvariants(const ModeResult& result);

theme::Tone toneOf(ChangeKind kind);

} // namespace invar::views
