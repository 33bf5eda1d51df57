#pragma once

#include "core/git/repository.h"
#include "core/languages/language.h"
#include "core/model/report.h"
#include "core/run/cache.h"

namespace invar::review {

/// One commit, built in the cache.
struct Build {
    /// Stands for the tree, the toolchain and the resolved dependencies. Empty for a commit that
    /// has no code in the language, as before a root commit.
    QString key;
    languages::Workspace workspace;
    QString dependencies;

    bool exists() const { return !key.isEmpty(); }
};

struct Builds {
    Sided<Build> sides;
    /// Projects of the repository that the commit touches, and that were not built.
    QStringList leftOut;
    /// Modules that build on neither side, and that the commit does not touch.
    QStringList unbuilt;
    /// The steps of the build that fail on both sides.
    QStringList skippedSteps;
    /// One for each side that failed.
    QList<Problem> problems;
};

/// Builds both sides of the report at once, each in a private clone, unless the cache has them.
Builds buildBothSides(const git::Repository& repository, const Report& report,
                      const languages::Language& language, const run::Cache& cache, bool offline,
                      run::Job& job);

} // namespace invar::review
