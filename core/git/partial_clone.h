#pragma once

#include "core/git/repository.h"

namespace invar::git {

bool isPartialClone(const Repository& repository);

/// Has the git program fetch what a partial clone lacks of the trees. It goes to the folder to
/// which writes are diverted, and not into the repository.
void fetchMissingObjects(const Repository& repository, const QStringList& trees, bool offline);

} // namespace invar::git
