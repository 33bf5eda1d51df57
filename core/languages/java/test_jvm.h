#pragma once

#include "core/languages/java/module.h"
#include "core/languages/language.h"
#include "core/run/process.h"

namespace invar::java {

/// The folder with the module's own tests, or with those adapted to the other source.
QString testClassesFor(const Module& module, const languages::RunRequest& request);

/// What one JVM is to run, and how it is started.
struct TestJvm {
    const Module& module;
    const languages::RunRequest& request;
    QStringList classes;
    /// The tests that earlier JVMs have finished.
    QStringList skipped;
    bool hasLargeStack = false;

    /// The lines that the launcher reads.
    QStringList plan() const;
    /// Writes the files that the launcher and the agent read.
    run::Command setUpIn(const QString& folder) const;
};

} // namespace invar::java
