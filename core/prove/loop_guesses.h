#pragma once

#include "core/prove/conditions.h"

#include <set>

namespace invar::prove {

struct Loop {
    const Routine* routine = nullptr;
    Effects effects;
    /// Registers.
    std::set<int> assigned;
    std::set<int> read;
    QSet<const java::Declaration*> readFields;
    /// The kinds of the elements that it loads or stores itself.
    std::set<char> indexed;
    std::set<int> constants;

    static Loop of(const Routine& routine, int first, int last, const Linker& linker);
};

/// What may hold each time that the loop begins anew, given the state in which it is entered.
std::vector<Guess> guessLoopInvariants(const Loop& loop, const State& entry,
                                       Conditions& conditions);

} // namespace invar::prove
