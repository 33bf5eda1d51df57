#pragma once

#include "views/actions.h"

namespace invar::views {

/// Every key, from the table of actions, and what the signs mean. It returns at once.
void showKeysAndSigns(QWidget* parent, const Actions& actions);

} // namespace invar::views
