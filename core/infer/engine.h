#pragma once

#include "core/infer/invariant.h"

/// From samples to likely invariants. No row violates one, each is stated at the highest point
/// where it holds, and the most telling come first. All rows must be sorted.
namespace invar::infer {

struct Settings {
    /// How sure it must be that an invariant does not hold by chance. Lower than usual, because a
    /// review reports one only together with a call that violates it.
    double confidence = 0.9;
    /// One `modifies` line stands for every `x == orig(x)`.
    bool foldsFrames = false;
    /// A result that is always 0 or 1 is taken for a boolean, as in C.
    bool hasIntegerFlags = false;
};

/// What belongs to all returns of a method, or to all its throws, and to each statement of them.
template <typename Content>
struct Ending {
    Content combined;
    std::vector<Content> statements;
};

template <typename Content>
struct Procedure {
    Content entry;
    Ending<Content> returns;
    Ending<Content> throws;
};

/// What the invariants of its class say of a method's variables.
struct Inherited {
    std::vector<Expression> onEntry;
    std::vector<Expression> onReturn;
};

/// The conditions under which it throws are the implications at the combined throw.
Procedure<Invariants> inferProcedure(const SampleTable& table, const Procedure<Rows>& rows,
                                     const Settings& settings, const Inherited& inherited = {});

/// For an object or a class.
Invariants inferState(const SampleTable& table, const Rows& rows, const Settings& settings,
                      const std::vector<Expression>& inherited = {});

/// The invariants of a state that have a meaning in another table, on entry or on exit.
std::vector<Expression> translate(const Invariants& invariants, const SampleTable& from,
                                  const SampleTable& to, Variable::Moment moment);

} // namespace invar::infer
