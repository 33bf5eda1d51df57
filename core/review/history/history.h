#pragma once

#include "core/model/history.h"
#include "core/review/history/units.h"

namespace invar::review {

/// Reviews each commit, the oldest first. The methods of Options::methodPattern get timelines. All
/// that has ended stays in the cache, so a second call goes on where the first stopped.
History analyseHistory(const QList<Commit>& commits, const Options& options, Executor executor,
                       const std::function<void(const Milestone&)>& listener, run::Job& job);

Milestone milestoneOf(const Report& report);

} // namespace invar::review
