#pragma once

#include "core/git/repository.h"

#include <QMap>

namespace invar::git {

/// Where all that a commit consists of is to be had. Paths are from the top of the repository.
struct Checkout {
    /// The repository itself, or a submodule.
    struct Part {
        QString path;
        QString commit;
        QStringList objectFolders;
        QString gitFolder;
        /// As the lines of a packed-refs file.
        QByteArray tags;
    };

    /// Each before those within it.
    QList<Part> parts;
    /// From the path of a Git LFS pointer to the file in the local store.
    QMap<QString, QString> largeFiles;
    QStringList missingSubmodules;
    QStringList missingLargeFiles;

    QStringList objectFolders() const;
};

Checkout planCheckout(const Repository& repository, const Commit& commit);

} // namespace invar::git
