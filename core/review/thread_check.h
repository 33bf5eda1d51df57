#pragma once

#include "core/checks/findings.h"
#include "core/model/report.h"
#include "core/review/builds.h"

namespace invar::review {

/// Reads the compiled Java classes that are under review, and adds what it finds to the report.
void checkThreadSafety(const checks::Evidence& evidence, const Sided<Build>& builds, Report& report,
                       run::Job& job);

} // namespace invar::review
