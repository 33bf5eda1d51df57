#pragma once

#include "core/model/commit.h"

#include <QStringList>

#include <memory>
#include <optional>

struct git_repository;

namespace invar::git {

class StandIn;

/// The user's repository. Nothing is ever written to it. Use one instance on one thread at a time.
class Repository {
public:
    /// Opens the repository that holds the folder.
    explicit Repository(const QString& folder);

    /// The work tree, or the git folder of a bare repository.
    QString root() const;
    /// The git folder that all linked work trees share. It identifies the repository.
    QString commonFolder() const;
    /// Where the objects lie that a private clone borrows.
    QStringList objectFolders() const;
    /// That of the remote "origin". Empty if there is none.
    QString originUrl() const;
    /// New objects go to this folder from now on, and none to the repository.
    void divertWritesTo(const QString& folder);

    /// The paths of all files in a tree.
    QStringList files(const QString& tree) const;
    /// Empty if the tree has no such file.
    std::optional<QByteArray> read(const QString& tree, const QString& path) const;
    /// The commits that lead to `tip` and not to `base`, newest first. The base may be empty.
    QList<Commit> history(const QString& tip, const QString& base, int most) const;

    git_repository* handle() const { return m_handle.get(); }

private:
    /// Null where libgit2 opens the repository itself.
    std::shared_ptr<const StandIn> m_standIn;
    std::shared_ptr<git_repository> m_handle;
    QString m_divertedFolder;
};

} // namespace invar::git
