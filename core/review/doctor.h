#pragma once

#include "core/languages/language.h"
#include "core/review/options.h"

namespace invar::review {

/// What was detected on this machine and in the repository, and how to mend what is missing.
/// Without trust, it runs no program that the repository holds or names.
QList<languages::Diagnosis> diagnose(const Options& options, bool isTrusted);

} // namespace invar::review
