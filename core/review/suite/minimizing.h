#pragma once

#include "core/model/minimization.h"
#include "core/review/review.h"

namespace invar::review {

/// Of the new commit's suite. Throws a Failure, also for criteria that no suite meets.
Minimization minimizeSuite(const Review& review, const Criteria& criteria, run::Job& job);

} // namespace invar::review
