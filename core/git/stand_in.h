#pragma once

#include "core/git/handles.h"

#include <QTemporaryDir>

namespace invar::git {

/// For a repository whose references libgit2 cannot read, as in a reftable: a temporary one with
/// the same objects, work tree and index, and with the references that the git program lists.
class StandIn {
public:
    explicit StandIn(const QString& folder);

    RepositoryHandle open() const;
    /// Of the real repository.
    const QString& commonFolder() const { return m_commonFolder; }

private:
    QTemporaryDir m_scratch;
    QString m_commonFolder;
    QString m_indexFile;
    /// Empty if it is bare.
    QString m_workTree;
};

} // namespace invar::git
