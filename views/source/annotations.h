#pragma once

#include "views/notes/notebook.h"
#include "views/source/diff_rows.h"

namespace invar::views {

/// The line that a change or an invariant stands below. One of all exits is at the method's end.
LineRange placeOf(const Point& point, const Method& method, Mode mode);

/// The calls, changes and new invariants of the focused method, and of the file's other methods
/// that were edited or that behave differently.
QList<Annotation> behaviourIn(const SourceFile& file, const Selection& selection);
QList<Annotation> notesIn(const SourceFile& file, const Notebook& notebook);

} // namespace invar::views
