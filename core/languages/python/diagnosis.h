#pragma once

#include "core/languages/language.h"

namespace invar::python {

/// The interpreter, the packages that it lacks, and the tests.
QList<languages::Diagnosis> diagnosePython(const languages::Tree& tree);

} // namespace invar::python
