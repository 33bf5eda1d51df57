#pragma once

#include "views/actions.h"
#include "views/notes/notebook.h"
#include "views/selection.h"

namespace invar::views {

/// All that the panes share. It outlives them.
struct Context {
    Selection& selection;
    Notebook& notebook;
    const Actions& actions;
};

} // namespace invar::views
