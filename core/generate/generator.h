#pragma once

#include "core/generate/bench.h"

namespace invar::generate {

/// Makes up trials, and gets better at it from what they did.
class Generator {
public:
    virtual ~Generator() = default;

    virtual Trial next() = 0;
    /// Called for each trial, in the order in which they were made.
    virtual void learn(const Trial& trial, const Observations& observations) = 0;
};

/// How often something that a generator chose has worked out.
struct Record {
    int tries = 0;
    int successes = 0;

    void add(bool hasSucceeded) {
        ++tries;
        successes += hasSucceeded ? 1 : 0;
    }
    double rate() const { return (successes + 1.0) / (tries + 2.0); }
};

} // namespace invar::generate
