#pragma once

#include "core/compare/difference.h"
#include "core/compare/experiment.h"

namespace invar::compare {

/// The same call, made by the same test, with an ending on each source that the other lacks.
struct Divergence {
    const TestCase* test;
    trace::Call before;
    trace::Call after;
    Difference difference;
};

using Divergences = std::map<MethodId, Divergence>;

/// The first few of one test.
std::vector<Divergence> divergencesIn(const Experiment& experiment, const TestCase& test,
                                      MethodId method);

/// For each method that diverges, the call that is easiest to judge.
Divergences findDivergences(const Experiment& experiment);

/// From a diverging method to the deepest one that diverged within its call. No cause has a cause
/// itself, and that of an edited method is edited too.
std::map<MethodId, MethodId> findCauses(const Experiment& experiment,
                                        const Divergences& divergences);

} // namespace invar::compare
