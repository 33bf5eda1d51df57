#pragma once

#include "core/review/builds.h"
#include "core/review/options.h"

namespace invar::review {

/// The place in the cache for the analysis of two builds.
class CachedReport {
public:
    CachedReport(const run::Cache& cache, const Builds& builds, const Report& sourceOnly,
                 const Options& options);

    const QString& key() const { return m_key; }
    bool exists() const { return m_cache.contains("reports", m_key); }
    /// Waits for any other process that is analysing the same.
    Report obtain(const std::function<Report()>& analyse, const run::Job& job) const;

    /// That of the whole review, of which this may be the part in one language.
    void noteVerdict(Verdict verdict) const;

    /// The best that a budget has allowed so far.
    std::optional<Report> loadPartial() const;
    void keepPartial(const Report& report) const;

private:
    Report load(const QString& folder) const;

    const run::Cache& m_cache;
    const Report& m_sourceOnly;
    QString m_key;
};

/// Of the commit against its parent, if that review is in the cache.
std::optional<Verdict> cachedVerdict(const QString& cacheFolder, const Commit& commit);

} // namespace invar::review
