#pragma once

#include "core/suite/integer_program.h"

namespace invar::suite {

/// The problem of MINTS (Hsu and Orso), without what its numbers stand for.
struct Task {
    /// The absolute criteria.
    IntegerProgram program;
    /// Each is made as small as those before it allow. There is at least one.
    std::vector<Costs> aims;
    /// Gives covers that the choice does not meet and every acceptable one does, or none if it is
    /// acceptable. For criteria that are too many to write down.
    std::function<std::vector<Cover>(const Choice&)> unmetBy;
};

struct Optimum {
    /// Empty if none was found.
    std::optional<Choice> choice;
    /// That the choice is the best, or that there is none.
    bool isProved = false;
    double gap = 0;
    qsizetype greedySize = 0;
    /// Without the time of Task::unmetBy.
    std::chrono::milliseconds solving{};
};

Optimum minimize(Task task, std::chrono::milliseconds solverTime, const run::Job& job);

/// Each figure counts as its share of the sum over all tests.
Costs weightedSum(const std::vector<std::pair<Costs, double>>& parts);

} // namespace invar::suite
