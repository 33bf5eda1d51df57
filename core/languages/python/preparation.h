#pragma once

#include "core/languages/language.h"

namespace invar::python {

/// Finds the project's tests and outlines its code. There is nothing to compile.
void prepareClone(const languages::Workspace& workspace, bool offline, run::Job& job);

/// Writes the structure of a prepared clone.
void describeModules(const languages::Workspace& workspace, const QString& file, run::Job& job);

/// Whether the tests are more than unittest can run.
bool needsPytest(const languages::Tree& tree, const QString& project);

/// Changes whenever the probe does.
QString probeDigest();

} // namespace invar::python
