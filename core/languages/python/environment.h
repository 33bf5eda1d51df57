#pragma once

#include "core/languages/python/interpreter.h"
#include "core/languages/python/manifest.h"

namespace invar::python {

/// Makes a virtual environment in the workspace, and has pip install what the commit asks for, in
/// the versions of its lock file.
Interpreter createEnvironment(const languages::Workspace& workspace, const Manifest& manifest,
                              bool needsPytest, bool offline, run::Job& job);

/// Those that the commit asks for, or that its own environment has.
QList<languages::Library> librariesFor(const languages::Workspace& workspace,
                                       const Manifest& manifest, const Interpreter& interpreter);

/// The project is imported and never installed. This writes the version module and the metadata
/// that an installation would, the same for every commit.
void standInForInstalling(const languages::Workspace& workspace, const Manifest& manifest);

/// How to get packages that an interpreter lacks.
QString remedyForMissing(const QStringList& requirements, const Interpreter& interpreter);

} // namespace invar::python
