#pragma once

#include "core/languages/language.h"

namespace invar::java {

/// Without a pom at the top, the outermost one that holds the most changed files.
languages::ProjectChoice chooseMavenProject(const QStringList& files, const QStringList& changed);

/// Compiles source and tests, and writes the modules file. It is no failure if some modules compile
/// and others do not, as those do that need another's packaged jar.
void buildWithMaven(const languages::Workspace& workspace, bool offline, run::Job& job);

languages::Unbuilt unbuiltModules(const languages::Workspace& workspace);

} // namespace invar::java
