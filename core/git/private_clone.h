#pragma once

#include <QStringList>

namespace invar::git {

/// Checks a commit out into a new repository that borrows its objects. It has a real .git folder,
/// because builds often read it.
void createPrivateClone(const QStringList& objectFolders, const QString& commit,
                        const QString& folder);

} // namespace invar::git
