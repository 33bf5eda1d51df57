#pragma once

#include "core/git/checkout.h"

namespace invar::git {

/// Checks a commit out into a new repository that borrows its objects. It has a real .git folder
/// and the tags, because builds often read them.
void createPrivateClone(const Checkout& checkout, const QString& folder);

/// A repository without references, whose history ends where that in the git folder does.
void createBorrower(const QStringList& objectFolders, const QString& gitFolder,
                    const QString& folder);

/// Throws a Failure if it cannot.
void writeGitFile(const QString& path, const QByteArray& content);

} // namespace invar::git
