#pragma once

#include "core/git/repository.h"

#include <functional>

namespace invar::git {

/// A branch or a tag.
struct Reference {
    enum class Kind : std::uint8_t { CurrentBranch, Branch, RemoteBranch, Tag };

    Kind kind = Kind::Branch;
    /// `main`, `origin/main`, `v1.0`
    QString name;
    QString commit;
};

/// In the order of their kinds, and then of their names.
QList<Reference> listReferences(const Repository& repository);

/// The commit at the end of this one's first parents, which tells unrelated repositories apart.
/// Empty in a shallow clone, or if it is too far away to find at once.
QString firstCommitBefore(const Repository& repository, const QString& commit);

/// Visits the commits that lead to any of the tips and not to the base, newest first, for as long
/// as the visitor returns true. The base may be empty. Without one, the first commit comes at once
/// however long the history is.
void walkHistory(const Repository& repository, const QStringList& tips, const QString& base,
                 const std::function<bool(Commit)>& visit);

} // namespace invar::git
