#pragma once

#include "core/languages/language.h"

namespace invar::java {

/// Those on the tests' class paths, each once, but for the jars that the build itself makes.
QList<languages::Library> jarsOf(const languages::Workspace& workspace);

QSet<QString> methodsInJar(const QString& jar, const QSet<QString>& ids);

} // namespace invar::java
