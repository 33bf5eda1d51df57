#pragma once

#include "core/git/repository.h"
#include "core/model/report.h"
#include "core/run/cache.h"

namespace invar::review {

/// Keeps in the cache which tests failed on the new source.
void noteFailures(const Report& report, const git::Repository& repository, const run::Cache& cache);

/// By the id of a test, on how many of the reviewed trees it failed.
QHash<QString, double> pastFailures(const git::Repository& repository, const run::Cache& cache);

} // namespace invar::review
