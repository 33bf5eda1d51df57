#pragma once

#include "core/prove/conditions.h"

namespace invar::prove {

/// Runs one call symbolically. Ways that meet are merged, and a loop is run once, from any state
/// in which its guessed invariants hold. All functions may throw NotModelled.
class Execution {
public:
    Execution(Conditions& conditions, const Routine& routine, const std::vector<expr>& inputs,
              State state);

    std::vector<Exit> run();

private:
    // execution.cpp
    void enterLoop(int last);
    void step();
    void branch();
    void jump(int target, const State& state);
    void leave(State state, const std::optional<expr>& exception, Fault fault);
    void raise(State state, const expr& exception, Fault fault = Fault::None);
    /// The way goes on only where the condition holds, and else throws that class of java.lang.
    void check(const expr& condition, const char* exception, Fault fault = Fault::None);
    void checkNotNull(const expr& reference);
    void mayThrowAnything();

    // execution_memory.cpp
    void access();
    void accessField();
    void accessElement();
    void testType();
    expr newArray(const expr& length, const QString& descriptor);
    void assumeTypeOf(const expr& array, const java::Declaration& field);

    // execution_calls.cpp
    void call();
    void follow(const Target& target);
    void callIntrinsic(Intrinsic intrinsic);
    void copyArray();
    void fillArray();
    void copyElements();
    void checkRange(const expr& array, const expr& from, const expr& count);

    const Instruction& current() const { return m_routine.code[m_index]; }
    expr input(int position) const;
    void give(const expr& value);

    Conditions& m_conditions;
    Theory& m_theory;
    const Routine& m_routine;
    int m_index = 0;
    State m_state;
    /// By instruction, the ways that lead there from those before it.
    std::map<int, std::vector<State>> m_waiting;
    /// By the first instruction of a loop that has been entered.
    std::map<int, std::vector<std::pair<CandidateId, Guess>>> m_invariants;
    std::vector<Exit> m_exits;
};

} // namespace invar::prove
