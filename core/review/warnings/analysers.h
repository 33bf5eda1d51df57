#pragma once

#include "core/review/builds.h"

namespace invar::review {

/// The static analysers of one language's builds.
class Analysers {
public:
    /// All must outlive it. The files are those of each commit.
    Analysers(const languages::Language& language, const Sided<Build>& builds,
              const Sided<QStringList>& files, const run::Cache& cache, bool offline);

    /// The language's own, unless a command has its name, and then those of the configuration.
    QStringList names() const;
    /// Fetches what can be fetched. Throws a Failure.
    languages::Analyser find(const QString& name, run::Job& job) const;
    /// Runs it on both sides, unless the cache has its results. Throws a Failure.
    Sided<QList<Warning>> warningsOf(const QString& name, run::Job& job) const;

private:
    const languages::Workspace& latest() const;
    QList<Warning> read(const QString& folder, const QString& name, Side side) const;

    const languages::Language& m_language;
    const Sided<Build>& m_builds;
    const Sided<QStringList>& m_files;
    const run::Cache& m_cache;
    bool m_offline;
};

} // namespace invar::review
