#pragma once

#include "app/arguments.h"

namespace invar::app {

/// Returns the exit status. Throws a Failure, or Cancelled after Ctrl+C.
ExitStatus runCommand(const Arguments& arguments);

} // namespace invar::app
