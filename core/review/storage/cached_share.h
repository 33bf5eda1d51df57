#pragma once

#include "core/review/methods.h"

namespace invar::review {

/// From the cache, where another process may have left it or be making it.
QList<Inferred> obtainShare(const run::Cache& cache, const QString& reportKey, Share share,
                            const std::function<QList<Inferred>()>& infer, const run::Job& job);

} // namespace invar::review
