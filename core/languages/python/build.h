#pragma once

#include "core/languages/python/interpreter.h"

namespace invar::python {

/// What preparing a commit found out. It is kept in the workspace.
struct Build {
    Interpreter interpreter;
    /// "pytest" or "unittest".
    QString runner;
    /// As Layout has them.
    QStringList roots;
    /// The files that hold tests. Each is named by its path in the project.
    QList<languages::TestUnit> units;
    /// All test code, by its paths in the repository.
    QStringList testFiles;
    /// What the commit asks for, or with an environment of its own what that has.
    QList<languages::Library> libraries;

    static Build of(const languages::Workspace& workspace);
    /// Quicker than reading all of it.
    static bool runsWithPytest(const languages::Workspace& workspace);
    void saveIn(const languages::Workspace& workspace) const;
};

/// The workspace's own copy, whose compiled form can be kept.
QString probeFolder(const languages::Workspace& workspace);
/// What the recorder needs to know of the code.
QString tableFile(const languages::Workspace& workspace);
/// Stands in for what installing the project would leave in site-packages.
QString metadataFolder(const languages::Workspace& workspace);

} // namespace invar::python
