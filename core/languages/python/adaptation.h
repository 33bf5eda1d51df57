#pragma once

#include "core/languages/language.h"

namespace invar::python {

/// Makes one tree in the folder: the source of one commit with the tests of the other.
void mergeTrees(const languages::Adaptation& adaptation, const QString& folder);

/// Copies that tree for one run, which may write into it.
void copyMergedTree(const QString& folder, const QString& copy);

} // namespace invar::python
