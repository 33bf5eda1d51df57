#pragma once

#include "core/infer/invariant.h"

namespace invar::infer {

/// A point that a request's rows belong to as well. What holds there is not said again.
struct Parent {
    const Rows* rows = nullptr;
    /// It knows no values on exit.
    bool isEntry = false;
};

struct Request {
    const Rows* rows = nullptr;
    bool isEntry = false;
    std::vector<Parent> parents;
    /// How sure it must be that an invariant does not hold by chance. Lower than usual, because a
    /// review reports one only together with a call that violates it.
    double confidence = 0.9;
};

/// The likely invariants of one point, the most telling first. None is violated by any of the rows,
/// and none is implied by another over the same variables.
std::vector<Invariant> inferInvariants(const SampleTable& table, const Request& request);

} // namespace invar::infer
