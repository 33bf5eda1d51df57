#pragma once

#include "core/compare/changes.h"

namespace invar::compare {

using SideView = std::map<Site, SiteView>;

/// The invariants of some rows, at each site that they belong to. The rows are sorted and distinct.
SideView inferAtSites(const Samples& samples, const trace::Rows& rows);

} // namespace invar::compare
