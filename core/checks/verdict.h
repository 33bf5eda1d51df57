#pragma once

#include "core/compare/experiment.h"
#include "core/model/report.h"

namespace invar::checks {

/// What changed besides methods.
struct OtherChanges {
    /// Libraries changed, and no test loaded any of them.
    bool onlyIdleLibraries = false;
    /// Code changed, and all of it is in a language or a project that was not traced.
    bool onlyUntracedCode = false;
    /// A file could not be parsed or loaded.
    bool hasBrokenCode = false;
    /// They came to a change, whether or not a test did.
    bool generatedCallsRan = false;
};

Verdict decideVerdict(const compare::Experiment& experiment, const QList<Finding>& findings,
                      const OtherChanges& others);

} // namespace invar::checks
