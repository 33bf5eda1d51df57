#pragma once

namespace invar::generate {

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
