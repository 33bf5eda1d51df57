#pragma once

#include "core/git/repository.h"
#include "core/model/side.h"

namespace invar::git {

/// HEAD, and a commit of the work tree as it is now, with its untracked files that are not ignored.
/// The new objects go to the given folder, outside the repository.
Sided<Commit> snapshotWorkTree(Repository& repository, const QString& objectFolder);

} // namespace invar::git
