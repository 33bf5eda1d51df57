#pragma once

#include "app/arguments.h"

namespace invar::app {

void selectTests(Arguments arguments);
void minimizeSuite(Arguments arguments);

} // namespace invar::app
