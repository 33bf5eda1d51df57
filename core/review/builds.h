#pragma once

#include "core/git/checkout.h"
#include "core/languages/language.h"
#include "core/model/report.h"
#include "core/review/options.h"
#include "core/run/cache.h"

namespace invar::review {

/// One commit, built in the cache.
struct Build {
    /// Stands for the tree, the toolchain and the resolved dependencies. Empty for a commit that
    /// has no code in the language, as before a root commit.
    QString key;
    languages::Workspace workspace;
    QString dependencies;
    git::Checkout checkout;

    bool exists() const { return !key.isEmpty(); }
};

struct Builds {
    Sided<Build> sides;
    /// All that the review runs, of which these builds are for one.
    QList<const languages::Language*> languages;
    /// Projects of the repository that the commit touches, and that were not built.
    QStringList leftOut;
    /// Modules that build on neither side, and that the commit does not touch.
    QStringList unbuilt;
    /// The steps of the build that fail on both sides.
    QStringList skippedSteps;
    /// One for each side that failed.
    QList<Problem> problems;
};

/// Builds both sides of a report at once, each in a private clone, unless the cache has them.
class Builder {
public:
    Builder(const git::Repository& repository, const Report& report,
            const languages::Language& language, const run::Cache& cache, const Options& options,
            run::Job& job);

    /// Checking all files of a cached build takes longer than reading a cached report.
    Builds build(run::manifest::Depth checked) const;

private:
    Builds buildWith(const QString& toolchain, run::manifest::Depth checked) const;
    Build buildSide(Side side, const QString& toolchain, run::manifest::Depth checked) const;
    QString keyOf(Side side, const QString& toolchain) const;

    const Report& m_report;
    const languages::Language& m_language;
    const run::Cache& m_cache;
    bool m_offline;
    run::Job& m_job;
    /// Not yet built. Empty for a side without code in the language.
    Sided<std::optional<Build>> m_plans;
    QStringList m_leftOut;
    QString m_firstToolchain;
    bool m_mayTryOthers = true;
    QString m_installedTools;
};

} // namespace invar::review
