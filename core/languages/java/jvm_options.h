#pragma once

#include "core/languages/language.h"

namespace invar::java {

/// For a JVM that runs tests under the probe. They go before the project's own.
QStringList testJvmOptions(languages::Perturbation perturbation);
/// A stack in which traced code gets about as deep as it does untraced with those arguments.
QString largeStackOption(const QStringList& ownArguments);

} // namespace invar::java
