#pragma once

#include "core/model/note.h"
#include "core/model/report.h"

namespace invar::review {

Anchor anchorAt(const SourceFile& file, Side side, int line);
Anchor anchorAt(const Method& method);
Anchor anchorAt(const Method& method, Mode mode, PointKind point, const QString& invariant);
Anchor anchorAt(const Method& method, Mode mode, const Change& change);
Anchor anchorAt(const Finding& finding);

/// Before the analysis, only a line can be outdated.
Placement place(const Anchor& anchor, const Report& report);
/// With the number that its line has now.
QString titleOf(const Anchor& anchor, const Placement& placement);

/// The line of the text that an anchor's line has become. Zero if it is gone.
int findLine(const Anchor& anchor, const QStringList& lines);

} // namespace invar::review
