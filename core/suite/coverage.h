#pragma once

#include "core/compare/correspondence.h"
#include "core/suite/integer_program.h"
#include "core/trace/recording.h"

namespace invar::suite {

/// From the id of each test that may stay to its index.
using Candidates = QHash<QString, int>;

/// For each line or branch that ran, the tests that run it. A line of a shared set-up counts for
/// all its tests.
std::vector<Cover> coversOf(const trace::Recording& recording,
                            const compare::Correspondence& methods, const Candidates& candidates);

} // namespace invar::suite
