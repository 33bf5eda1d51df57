#pragma once

#include "core/run/job.h"

#include <vector>

namespace invar::suite {

/// Ascending indices of tests, of which at least one must stay.
using Cover = std::vector<int>;
/// For each test, whether it stays.
using Choice = std::vector<bool>;
/// A figure for each test.
using Costs = std::vector<double>;

struct Ceiling {
    Costs costs;
    double most = 0;
};

struct IntegerProgram {
    std::vector<Cover> covers;
    std::vector<Ceiling> ceilings;

    bool allows(const Choice& choice) const;
};

struct Solution {
    /// Empty if none was found.
    std::optional<Choice> choice;
    /// No choice costs less.
    double bound = 0;
    /// That the choice is the best, or that there is none.
    bool isProved = false;
};

double sumOf(const Costs& costs, const Choice& choice);
bool meets(const Choice& choice, const Cover& cover);

/// With CBC. The start need not be allowed. Throws Cancelled.
Solution minimizeCost(const IntegerProgram& program, const Costs& costs, const Choice& start,
                      QDeadlineTimer deadline, const run::Job& job);

} // namespace invar::suite
