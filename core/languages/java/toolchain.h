#pragma once

#include "core/run/process.h"

namespace invar::java {

struct Jdk {
    QString home;
    QString version;

    QString java() const { return home + "/bin/java"; }
};

/// The one that JAVA_HOME names, or else the one on the PATH. Throws if there is none.
Jdk findJdk();
/// The path of mvn. Throws if there is none.
QString findMaven();
/// "agent", "launcher", "maven" or "tools". Throws if the jar is missing.
QString probeJar(const QString& part);

/// For a JVM that runs a few seconds: it starts sooner, and leaves the other cores alone.
QStringList shortLivedJvmOptions();

} // namespace invar::java
