#pragma once

#include "tests/support/project.h"

/// Commits that go against their documentation, and that analysers warn of.
namespace invar::testing {

void commitHall(const Project& project);
void commitShop(const Project& project);
/// After the shop: two analysers of its own, and a commit that changes what one of them says.
void commitAnalysers(const Project& project);

} // namespace invar::testing
