#pragma once

#include "core/review/analysis.h"

/// The order in which an analysis spends its time, when the suites are long.
namespace invar::review {

/// Runs all tests. Once they turn out to be slow, the likeliest classes are also analysed apart,
/// for the listener.
Report analyseInFull(const Analysis& analysis, const Options& options, const EarlyResults& listener,
                     run::Job& job);

/// Runs the likeliest tests first, and ends by the deadline. It goes on from any earlier such run.
/// Empty if that was too soon for any result.
std::optional<Report> analyseUntil(QDeadlineTimer deadline, const Analysis& analysis,
                                   const EarlyResults& listener, run::Job& job);

} // namespace invar::review
