#pragma once

#include "core/languages/java/bytecode.h"

namespace invar::checks::threads {

/// For each instruction, whether the routine itself holds a lock there: a monitor, or one of
/// java.util.concurrent. Which lock it is makes no difference.
QList<bool> lockedInstructions(const java::Routine& routine);

} // namespace invar::checks::threads
