#pragma once

#include "views/common/row.h"

namespace invar::views {

/// Findings, edited methods, methods that behave differently, tests and files, in that order.
/// The badges count the changes in the given mode.
QList<Row> outlineRows(const Report& report, Mode mode);

} // namespace invar::views
