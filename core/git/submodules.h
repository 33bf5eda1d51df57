#pragma once

#include "core/git/repository.h"

namespace invar::git {

/// A submodule as one tree records it.
struct Submodule {
    QString path;
    QString commit;
    /// Empty if the user has not fetched that commit.
    std::optional<Repository> repository;
    QString tree;
};

/// Not those within them.
std::vector<Submodule> submodulesOf(const Repository& repository, const QString& tree);

} // namespace invar::git
