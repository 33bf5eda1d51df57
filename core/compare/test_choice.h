#pragma once

#include "core/compare/experiment.h"

namespace invar::compare {

struct TestChoice {
    /// In the order of the experiment.
    std::vector<const TestCase*> tests;
    bool isWhole = true;
};

/// The tests from which the invariants of these methods are inferred: all, unless they recorded
/// very many calls.
TestChoice chooseTests(const std::vector<MethodId>& methods, const Experiment& experiment);

} // namespace invar::compare
