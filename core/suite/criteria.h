#pragma once

#include "core/model/minimization.h"

/// Each function throws a Failure of the stage "usage".
namespace invar::suite {

/// `statements,invariants`
void readKept(const QString& list, Criteria& criteria);
/// `failures,time`, or `tests=2,least:energy=1`
QList<Preference> readPreferences(const QString& list);

} // namespace invar::suite
