#pragma once

#include "core/git/repository.h"
#include "core/review/language_choice.h"
#include "core/review/pace/pace.h"

namespace invar::review {

inline constexpr int mostListedCommits = 200;

/// The review of one commit or range. Use it on one thread at a time.
class Review {
public:
    /// Asks only git, so it is quick, unless a partial clone must fetch files, and runs no code.
    /// Throws a Failure for a bad repository or revision.
    explicit Review(Options options);

    const Options& options() const { return m_options; }
    const git::Repository& repository() const { return m_repository; }
    /// The commits and the text diff.
    const Report& sourceOnly() const { return m_sourceOnly; }
    /// Whether analysing would run code of the repository, and so needs the user's trust.
    bool runsCode() const { return !m_languages.chosen.isEmpty(); }

    const LanguageChoice& languages() const { return m_languages; }

    /// As the new side has it.
    SourceFile unchangedFile(const QString& path) const;

    /// What stops the analysis is among the report's problems. Throws only Cancelled.
    Report analyse(run::Job& job, const EarlyResults& listener = {}) const;
    /// Builds both sides, and so fetches all that the analysis needs. The report has only problems,
    /// and as its limits what git has not fetched. Throws only Cancelled.
    Report prepare(run::Job& job) const;
    /// Either commit may be empty. Throws a Failure if one does not build.
    Builds build(const languages::Language& language, const Sided<Commit>& sides,
                 const run::Cache& cache, run::Job& job) const;

private:
    /// In the cache, for the git objects that must not go into the repository.
    QString objectFolder();
    languages::Tree treeOfBoth() const;
    Report analyseCode(run::Job& job, const EarlyResults& listener) const;
    Builds buildIn(const languages::Language& language, const run::Cache& cache,
                   run::Job& job) const;
    Report analyseIn(const languages::Language& language, const Builds& builds,
                     const run::Cache& cache, QDeadlineTimer deadline, const EarlyResults& listener,
                     run::Job& job) const;
    void noteIfReady(const QList<Builds>& builds, const run::Cache& cache) const;
    std::optional<QList<SourceFile>> changesOf(const Commit& commit) const;
    void addSourcesOfMethods(Report& report) const;

    Options m_options;
    git::Repository m_repository;
    /// Keeps that folder from being trimmed away.
    std::shared_ptr<const run::Cache> m_objectCache;
    Report m_sourceOnly;
    QString m_encoding;
    LanguageChoice m_languages;
};

} // namespace invar::review
