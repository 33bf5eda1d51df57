#pragma once

#include "core/git/repository.h"
#include "core/languages/language.h"

namespace invar::review {

/// The files of a tree, without a configuration. It reads from the repository, which must outlive
/// it.
languages::Tree treeOf(const git::Repository& repository, const QString& tree);

/// The user's own settings for the repository. They lie outside it, and need not exist.
QString personalFileOf(const git::Repository& repository);

/// The first that exists of: an uncommitted .invar.toml in the work tree, that of one of the trees
/// in their order, and the work tree's or HEAD's. So one file serves for all of history. The user's
/// own settings override it. Throws a Failure if either is wrong.
languages::Configuration configurationFor(const git::Repository& repository,
                                          const QStringList& trees);

} // namespace invar::review
