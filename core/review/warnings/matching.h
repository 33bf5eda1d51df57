#pragma once

#include "core/model/source_file.h"
#include "core/model/warning.h"

namespace invar::review {

/// Pairs each warning of the old commit with at most one of the new, and adds the outcome to the
/// changes. A method must have the same id on both sides, even if it was renamed.
void matchWarnings(const Sided<QList<Warning>>& warnings, const QList<SourceFile>& changedFiles,
                   WarningChanges& changes);

} // namespace invar::review
