#pragma once

#include "views/selection.h"

namespace invar::app {

/// The words of an editor's command. A path stays one word, whatever is in it.
QStringList editorCommand(const QString& pattern, const QString& path, int line);

/// Opens the user's own file if it still has the line that the reviewer is at, and else a read-only
/// copy of the reviewed version. Throws a Failure if no editor can be started.
void openInEditor(const views::Selection& selection, const QString& repositoryRoot,
                  const QString& pattern);

} // namespace invar::app
