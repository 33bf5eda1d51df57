#pragma once

#include "core/review/review.h"

/// Where the notes cannot be read or written, these functions say so among the report's limits.
namespace invar::review::rounds {

/// Adds what has changed since the user's earlier review of the same work, if there was one.
/// Throws a Failure if the options name a round that does not exist.
void compareWithEarlier(Report& report, const Review& review);

/// The report becomes the earlier round of the next version. Uncommitted work never does.
void remember(Report& report, const Options& options);

} // namespace invar::review::rounds
