#pragma once

#include "app/arguments.h"

namespace invar::app {

/// `invar cache`: limits or clears the cache if asked to, and prints what it holds.
void manageCache(const Arguments& arguments);

} // namespace invar::app
