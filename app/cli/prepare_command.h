#pragma once

#include "app/arguments.h"

namespace invar::app {

ExitStatus prepare(const Arguments& arguments);

} // namespace invar::app
