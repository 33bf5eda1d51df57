#pragma once

#include "core/languages/language.h"

namespace invar::java {

bool isCompileError(const QString& output);

/// One module needs the jar of another, and not just its classes.
bool needsPackagedModule(const QString& output);
bool isDownloadError(const QString& output);

/// Such as one that compiles native code with tools that this machine lacks. Empty if the build
/// failed for another reason.
QString failedExtraPlugin(const QString& output);

Problem buildProblem(const QString& output, const languages::Workspace& workspace);

} // namespace invar::java
