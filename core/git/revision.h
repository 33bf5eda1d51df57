#pragma once

#include "core/git/repository.h"
#include "core/model/side.h"

namespace invar::git {

/// Resolves one commit (against its first parent), `OLD..NEW` or `BASE...TOPIC`.
/// The old side of a root commit is empty.
Sided<Commit> resolveSides(const Repository& repository, const QString& revision);

Commit resolveCommit(const Repository& repository, const QString& name);

} // namespace invar::git
