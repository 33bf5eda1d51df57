#pragma once

#include "core/compare/correspondence.h"
#include "core/trace/recording.h"

#include <QSet>

namespace invar::compare {

/// The ids of the tests that only one commit has, or that run changed test code on either: their
/// own, a helper's or a fixture's. Each recording is of a commit's own suite.
QSet<QString> findChangedTests(const Correspondence& methods,
                               const Sided<trace::Recording>& suites);

} // namespace invar::compare
