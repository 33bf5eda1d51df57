#pragma once

#include "views/common/row.h"
#include "views/notes/notebook.h"

namespace invar::views {

/// Findings, edited methods, methods that behave differently, tests and files, in that order.
/// The badges count the changes in the given mode.
QList<Row> outlineRows(const Report& report, Mode mode, const Notebook& notebook);

/// The rows that hold all the words, under their sections.
QList<Row> filtered(const QList<Row>& rows, const QString& words);

/// Long lists of findings and tests end in a link to the rest, unless their title is among the
/// unfolded or the focus is in that rest.
QList<Row> folded(const QList<Row>& rows, const QStringList& unfolded, const Focus& focus,
                  const std::function<void(const QString&)>& unfold);

/// Whether a row with this target stands for the focus.
bool leadsTo(const Focus& target, const Focus& focus);

/// It was edited, or behaves differently, and so is there to be reviewed.
bool needsReview(const Method& method, const Report& report);

} // namespace invar::views
