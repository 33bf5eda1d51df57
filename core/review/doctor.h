#pragma once

#include "core/languages/language.h"
#include "core/review/options.h"

namespace invar::review {

/// What was detected on this machine and in the repository, and how to mend what is missing.
/// It runs no code of the repository.
QList<languages::Diagnosis> diagnose(const Options& options);

} // namespace invar::review
