#pragma once

#include "app/arguments.h"

namespace invar::app {

/// Also exports.
ExitStatus analyze(const Arguments& arguments);

} // namespace invar::app
