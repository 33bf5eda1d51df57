#pragma once

#include "core/review/builds.h"

namespace invar::review {

/// The changed files, by what the analysis can say about them.
struct ChangedFiles {
    bool hasTracedCode = false;
    bool hasBuildFile = false;
    QStringList untracedCode;
    /// The endings of the paths at which tests find them.
    QStringList testResources;
};

ChangedFiles sortFiles(const languages::Language& language, const Builds& builds,
                       const Report& report);

/// The submodules and large files that the user has not fetched.
QStringList missingFromCheckouts(const Builds& builds);

/// What the checkouts and builds lacked, and which changes were not traced.
QStringList limitsOfCommit(const Builds& builds, const ChangedFiles& files, const Report& report);

} // namespace invar::review
