#pragma once

#include "core/model/note.h"
#include "core/model/report.h"

namespace invar::review {

/// How a hypothesis that was pinned in another review fares on this one's new source, as a
/// sentence. Empty for any other note, and before the analysis. It unpacks the method's calls.
QString recheck(const Note& note, const Report& report);

} // namespace invar::review
