#pragma once

#include "views/common/row.h"
#include "views/notes/notebook.h"

namespace invar::views {

/// Findings, edited methods, methods that behave differently, tests and files, in that order.
/// The badges count the changes in the given mode.
QList<Row> outlineRows(const Report& report, Mode mode, const Notebook& notebook);

/// The rows that hold all the words, under their sections.
QList<Row> filtered(const QList<Row>& rows, const QString& words);

/// It was edited, or behaves differently, and so is there to be reviewed.
bool needsReview(const Method& method, const Report& report);

} // namespace invar::views
