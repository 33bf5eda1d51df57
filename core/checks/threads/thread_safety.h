#pragma once

#include "core/checks/findings.h"
#include "core/languages/java/bytecode.h"

namespace invar::checks::threads {

/// The named classes of the new source that are in changed files, or have a method under review.
QList<const languages::TypeOutline*> classesToJudge(const Evidence& evidence);

/// The bytecode has those classes, with their ancestors. The gravest comes first.
QList<Finding> findThreadSafetyChanges(const Evidence& evidence,
                                       const Sided<java::Bytecode>& bytecode);

} // namespace invar::checks::threads
