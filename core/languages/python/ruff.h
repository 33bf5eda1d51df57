#pragma once

#include "core/languages/language.h"

namespace invar::python {

/// That of the project's environment, or else the one on the PATH. Throws a Failure that says how
/// to get it.
languages::Analyser findRuff(const languages::Workspace& workspace);

} // namespace invar::python
