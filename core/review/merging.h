#pragma once

#include "core/model/report.h"

namespace invar::review {

/// One report from the analyses of one commit in several languages. There is at least one.
Report merged(const QList<Report>& parts);

} // namespace invar::review
