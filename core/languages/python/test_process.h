#pragma once

#include "core/languages/python/build.h"
#include "core/run/process.h"

namespace invar::python {

/// One process of the probe that loads the project's tests. See probe/invar_probe/launch/plan.py.
struct TestProcess {
    const languages::RunRequest& request;
    /// Of the commit whose source runs, and of the one whose tests do.
    const Build& source;
    const Build& tests;
    /// What the process sees in the place of the tests' clone. Empty for the clone itself.
    QString tree;
    /// The ids of the tests that earlier processes ran, and the units in which one died.
    QStringList skipped;
    QStringList skippedUnits;

    /// The units to load. Empty if the runner is to find them.
    std::optional<QStringList> units() const;
    /// Writes the plan into the folder. The command is "list" or "run".
    run::Command setUpIn(const QString& folder, const QString& command) const;
    /// The same, but it works in that folder and cannot write to the tree.
    run::Command setUpApart(const QString& folder, const QString& command) const;
};

} // namespace invar::python
