#pragma once

#include "core/languages/java/jdk.h"
#include "core/languages/language.h"

/// Picks an installed JDK that suits a project. Both commits get the same, or the JDKs' own
/// differences would show as theirs.
namespace invar::java {

/// The one that the configuration or a version manager's file names, or else the default. Throws if
/// the configured one is missing.
Jdk chooseJdk(const languages::Tree& tree, const QString& project);

/// One that was not tried, if the log of a failed build asks for a newer or an older JDK.
std::optional<Jdk> otherJdk(const QString& log, const QStringList& triedHomes);

/// Where the log puts the blame on the JDK, says which to install.
Problem withAdviceOnJdk(Problem problem, const Jdk& used);

} // namespace invar::java
