#pragma once

#include "core/model/history.h"
#include "core/review/options.h"
#include "core/run/job.h"

namespace invar::review {

/// The first of the commits whose tests make a call in which the predicate fails, if it fails from
/// there on. It is about the one method that Options::methodPattern matches, with the values on
/// exit. Throws a Failure.
Bisection bisect(const QList<Commit>& commits, const QString& predicate, const Options& options,
                 run::Job& job);

} // namespace invar::review
