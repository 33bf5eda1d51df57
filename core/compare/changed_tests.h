#pragma once

#include "core/compare/correspondence.h"
#include "core/trace/recording.h"

#include <QSet>

namespace invar::compare {

using IsChanged = std::function<bool(const MethodPair&)>;

/// The ids of the tests that only one commit has, or that on either run changed test code (their
/// own, a helper's or a fixture's) or open a changed resource. Each recording is of a commit's own
/// suite, and the resources are given by the endings of their paths.
QSet<QString> findChangedTests(const Correspondence& methods, const Sided<trace::Recording>& suites,
                               const QStringList& resources);

/// The ids of the tests that on either commit run such source code, or a class that it initialised.
QSet<QString> findAffectedTests(const Correspondence& methods,
                                const Sided<trace::Recording>& suites, const IsChanged& isChanged);

} // namespace invar::compare
