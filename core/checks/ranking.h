#pragma once

#include "core/checks/findings.h"

namespace invar::checks {

/// The most important first. The first few are of different kinds, so that a dozen failing tests or
/// diverging callers do not hide the one gap in the tests.
QList<Finding> ranked(const QList<Finding>& findings, const Evidence& evidence);

/// Puts what generated calls found among ranked findings: a few after what the tests show to have
/// changed, and the others after the first gap of each rule.
void addGenerated(QList<Finding> generated, QList<Finding>& findings);

/// Puts those of a later pass among ranked findings. All but the first few come after the gaps in
/// the tests, so that they crowd nothing out.
void addLaterFindings(const QList<Finding>& later, QList<Finding>& findings);

} // namespace invar::checks
