#pragma once

#include "views/suite/task_dialog.h"

namespace invar::views {

/// The tests that the change can affect, each with its reason.
class SelectionDialog : public TaskDialog {
public:
    SelectionDialog(QWidget* parent, const review::Options& options);
};

} // namespace invar::views
