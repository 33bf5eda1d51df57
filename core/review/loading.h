#pragma once

#include "core/compare/correspondence.h"
#include "core/review/builds.h"

/// In a language without a build, one file can be broken while the others run.
namespace invar::review {

/// Without the methods of a file that either side cannot parse, which would look added or removed.
Sided<languages::Outline> readOutlines(const Sided<Build>& builds);

/// What could not be parsed or loaded is a problem if the commit made the difference, or if no test
/// is left. Anything else is a limit.
void reportBrokenFiles(const compare::Correspondence& methods,
                       const Sided<trace::Recording>& suites, Report& report);

} // namespace invar::review
