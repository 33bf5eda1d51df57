#pragma once

#include "core/languages/language.h"

namespace invar::java {

/// Has the user's Maven resolve it, whatever builds the project. Throws a Failure that says how to
/// get it.
languages::Analyser findSpotBugs(const languages::Workspace& workspace, const QString& scratch,
                                 bool offline, run::Job& job);

} // namespace invar::java
