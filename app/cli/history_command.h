#pragma once

#include "app/arguments.h"

namespace invar::app {

ExitStatus showHistory(Arguments arguments);
/// One unit of a job array.
void work(Arguments arguments);

} // namespace invar::app
