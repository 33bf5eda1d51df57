#pragma once

#include "core/prove/paths.h"
#include "core/prove/specification.h"

namespace invar::prove {

struct Exit {
    /// It has two registers: the result, and the exception or null.
    State state;
    bool threw = false;
    int line = 0;
    Fault fault = Fault::None;
};

/// One call of a routine, with all the ways in which it ends.
struct Activation {
    const Routine* routine = nullptr;
    std::vector<expr> inputs;
    State entry;
    std::vector<Exit> exits;

    /// Empty if there is no such exit.
    std::optional<State> exitWhere(const std::function<bool(const Exit&)>& isWanted) const;
};

/// A possible loop invariant.
using Guess = std::function<expr(const State&, Polarity)>;

/// The conditions under which one method, with all that it inlines, keeps to the specification.
///
/// Object invariants are assumed wherever other code hands control to the method, and must hold
/// wherever it gives control away: at its exits, and before a call that is not followed.
class Conditions {
public:
    /// Throws NotModelled.
    Conditions(z3::context& context, Specification& specification, const Routine& root);
    Q_DISABLE_COPY_MOVE(Conditions)
    ~Conditions() = default;

    Theory& theory() { return m_theory; }
    const Linker& linker() const { return m_specification.linker(); }
    const Encapsulation& encapsulation() const { return m_specification.encapsulation(); }
    const Activation& root() const { return *m_root; }
    /// Empty if the root is static.
    const std::optional<expr>& receiver() const { return m_receiver; }
    /// The methods that were followed though a subclass could override them.
    const QSet<const Routine*>& overridable() const { return m_overridable; }

    // For the Execution of the code.
    void countStep();
    Activation call(const Target& target, const std::vector<expr>& inputs, const State& state);
    void callUnknown(State& state);
    /// With the fields that the class and its superclasses in the project declare all zero.
    Heap withBlankObject(Heap heap, const expr& object, const QString& type) const;
    std::vector<Guess> objectInvariants();
    CandidateId addLoopInvariant();

private:
    Activation begin(const Routine& root);
    void check(const Activation& call);
    void checkClaim(CandidateId id, const Activation& call);
    void checkEnd(const Activation& call);
    void watchFaults(const Activation& call);
    Activation callByContract(const Routine& routine, const std::vector<expr>& inputs, State state);
    void assumeContract(const Activation& call, const expr& isCovered, Exit& exit);
    void requireObject(const State& state, bool onlyAsked = false);
    void assumeObject(State& state);
    Heap forgetting(const Heap& heap, const Effects& effects);
    bool isBeingBuiltUnseen() const;

    Scene sceneOf(const Activation& call, const State* exit) const;
    Scene sceneOfObject(const State& state) const;
    /// A claim that is not modelled falls.
    Theory::Statement statementOf(CandidateId id, const Scene& scene);

    Specification& m_specification;
    Theory m_theory;
    std::optional<expr> m_receiver;
    std::optional<Activation> m_root;
    QList<const Routine*> m_stack;
    QSet<const Routine*> m_overridable;
    int m_steps = 0;
};

} // namespace invar::prove
