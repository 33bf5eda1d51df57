#pragma once

#include "core/git/repository.h"

/// Which repositories the user has allowed to run code. The list lives in the user's data folder,
/// so nothing in a repository can add to it.
namespace invar::review::trust {

bool isGranted(const git::Repository& repository);
void grant(const git::Repository& repository);

/// What trusting means, to show before asking.
QString explanation(const git::Repository& repository);

} // namespace invar::review::trust
