#pragma once

#include <QString>

/// Where Invar finds its own files and keeps the user's.
namespace invar::folders {

/// The probes and syntax definitions that come with the program.
QString installedData();
/// The programs that Invar runs and users do not.
QString installedHelpers();
/// Builds and recordings. Disposable.
QString defaultCache();
/// What the user decided or wrote. Never cleared.
QString userData();
/// Settings, and how the window was left.
QString userSettings();

} // namespace invar::folders
