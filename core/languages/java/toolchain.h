#pragma once

#include "core/languages/support.h"
#include "core/run/process.h"

namespace invar::java {

/// A file of Invar's own, such as "invar.gradle". Throws if it is missing.
QString probeFile(const QString& name);
/// "agent", "launcher", "maven" or "tools".
QString probeJar(const QString& part);
/// Changes whenever a part of the probe does.
QString probeDigest();

/// For a JVM that runs a few seconds: it starts sooner, and leaves the other cores alone.
QStringList shortLivedJvmOptions();

using languages::failToolchain;
using languages::withHomeFolder;

} // namespace invar::java
