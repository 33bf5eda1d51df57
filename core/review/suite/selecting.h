#pragma once

#include "core/model/selection.h"
#include "core/review/review.h"
#include "core/review/run_store.h"

namespace invar::review {

/// Builds both sides and records the old one, unless the cache has that. Throws a Failure.
TestSelection selectTests(const Review& review, run::Job& job);

/// For one language.
TestSelection selectTests(const languages::Language& language, const Sided<Build>& builds,
                          const QList<SourceFile>& files, const RunStore& runs,
                          const run::Cache& cache, run::Job& job);

} // namespace invar::review
