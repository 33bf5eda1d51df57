#pragma once

#include "core/checks/findings.h"

namespace invar::checks {

/// The most important first. The first few are of different kinds, so that a dozen failing tests or
/// diverging callers do not hide the one gap in the tests.
QList<Finding> ranked(const QList<Finding>& findings, const Evidence& evidence);

} // namespace invar::checks
