#pragma once

#include "core/languages/java/build_tool.h"

/// Finds a Java project among the files of a commit.
namespace invar::java {

/// Without a build file at the top, the outermost project that holds the most changed files.
languages::ProjectChoice findProject(const languages::Tree& tree, const QStringList& changed);

const BuildTool& buildToolOf(const languages::Tree& tree, const QString& project);
const BuildTool& buildToolOf(const languages::Workspace& workspace);

QString encodingInBuildFiles(const languages::Tree& tree);
/// Whether there is a build file, or .invar.toml names the sources.
bool hasProject(const languages::Tree& tree);

} // namespace invar::java
