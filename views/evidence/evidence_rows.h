#pragma once

#include "views/common/row.h"
#include "views/notes/notebook.h"

namespace invar::views {

/// The test, the values of its call beside each other, the stack, and the command that runs it.
QList<Row> witnessRows(const Selection& selection, QWidget* parent);
/// The tests in whose calls a statement holds, the busiest first.
QList<Row> supportRows(const QString& heading, const Score& score, const Selection& selection);
QList<Row> noteRows(const Notebook& notebook);
QList<Row> limitRows(const Report& report);

} // namespace invar::views
