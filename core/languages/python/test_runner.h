#pragma once

#include "core/languages/language.h"

namespace invar::python {

trace::RunResult runPythonTests(const languages::RunRequest& request, const QString& scratch,
                                run::Job& job);

} // namespace invar::python
