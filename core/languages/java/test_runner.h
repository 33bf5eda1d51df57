#pragma once

#include "core/languages/language.h"

namespace invar::java {

/// Runs each module's tests in the sandbox, under the probe. A test that ends or hangs its JVM gets
/// that as its outcome, and a new JVM goes on with the rest.
trace::RunResult runJavaTests(const languages::RunRequest& request, const QString& scratch,
                              run::Job& job);

} // namespace invar::java
