#pragma once

#include "core/git/repository.h"
#include "core/review/builds.h"

/// Which commits can be reviewed without a network. One can once both its sides have been built,
/// since the build tool keeps what it fetched even if the cache drops the build.
namespace invar::review {

void noteAsReady(const git::Repository& repository, const Report& report,
                 const QStringList& libraryFiles, const run::Cache& cache);

/// The Report::rangeId of those whose libraries are all still there.
QSet<QString> readyRanges(const git::Repository& repository, const QString& cacheFolder);

} // namespace invar::review
