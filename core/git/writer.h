#pragma once

#include "core/model/commit.h"

/// Writing to repositories that Invar itself creates, such as the demo.
namespace invar::git {

void createRepository(const QString& folder);

/// Commits all files of the work tree with the given author, date and message. Returns the id.
QString commitEverything(const QString& folder, const Commit& description);

} // namespace invar::git
