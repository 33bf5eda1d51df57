#pragma once

#include "core/languages/java/bytecode.h"
#include "core/languages/java/module.h"

/// Drives the probe's tools, which parse and compile with the JDK's own compiler.
namespace invar::java {

/// Compiles what no build tool has. Then writes the outline file, and the agent's table for each
/// folder of classes.
void outlineModules(const languages::Workspace& workspace, run::Job& job);

/// Writes the structure of the outlined modules.
void describeClasses(const languages::Workspace& workspace, const QString& file, run::Job& job);

enum class Ancestors : std::uint8_t { Without, With };

/// The classes of the source. If top-level classes are named, only those and the ones inside them.
/// With their ancestors, a class that the source lacks is taken from the JDK. Object never is.
Bytecode readBytecode(const languages::Workspace& workspace, const QStringList& units,
                      run::Job& job, Ancestors ancestors = Ancestors::Without);

/// Compiles the wanted tests against the other source, as far as they compile.
void compileAdaptedTests(const languages::Adaptation& adaptation, const QString& folder,
                         run::Job& job);

/// Where compileAdaptedTests put a module's classes.
QString adaptedClassesOf(const Module& module, const QString& folder);

} // namespace invar::java
