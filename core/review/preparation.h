#pragma once

#include "core/review/review.h"

namespace invar::review {

/// Fetches and builds all that the review needs, and for a range what each of its commits needs.
/// The listener gets what Review::prepare gives, the oldest commit first and the whole range last.
/// Throws only Cancelled.
void prepareAll(const Review& review, const std::function<void(const Report&)>& listener,
                run::Job& job);

} // namespace invar::review
