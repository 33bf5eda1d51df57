#pragma once

#include "core/compare/correspondence.h"
#include "core/languages/language.h"

namespace invar::review {

struct Ranking {
    /// The names of all units, the likeliest to reach the change first.
    QStringList units;
    /// How many of the first have any sign of reaching it.
    qsizetype likely = 0;
};

/// Judges by the code alone, before any test has run.
Ranking rankUnits(const QList<languages::TestUnit>& units, const compare::Correspondence& methods);

} // namespace invar::review
