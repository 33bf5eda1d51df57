#pragma once

#include "core/prove/encapsulation.h"
#include "core/prove/prover.h"
#include "core/prove/theory.h"

#include <deque>

namespace invar::prove {

/// A statement that stands until it cannot be shown from those that stand.
struct Candidate {
    enum class Role : std::uint8_t { Assumption, Object, OfMethod, OfLoop, AbsenceOfFault };

    Role role = Role::OfLoop;
    /// Null for the last two roles.
    const Claim* claim = nullptr;
    /// Somebody asked about it. Any other is a guess that may help.
    bool isAsked = false;
    Hazard hazard;

    bool stands = true;
    /// Some goal is about it, or none is needed.
    bool wasChecked = false;
    /// Why it fell.
    QString reason;
    std::optional<Lead> lead;
};

/// All that is to be shown of one class. The first candidates are the task's claims, in their
/// order.
class Specification {
public:
    Specification(const java::Bytecode& bytecode, const java::CompiledClass& subject,
                  const Task& task);
    Q_DISABLE_COPY_MOVE(Specification)
    ~Specification() = default;

    const Task& task() const { return m_task; }
    const Linker& linker() const { return m_linker; }
    const Encapsulation& encapsulation() const { return m_encapsulation; }

    Candidate& operator[](CandidateId id) { return m_candidates[id]; }
    const Candidate& operator[](CandidateId id) const { return m_candidates[id]; }
    int size() const { return static_cast<int>(m_candidates.size()); }
    CandidateId add(Candidate candidate);
    /// Those that stand. With a routine, only those about it.
    QList<CandidateId> standing(Candidate::Role role, const Routine* routine = nullptr) const;
    void drop(CandidateId id, const QString& reason);

private:
    void addObjectGuesses();
    /// For the contract of a recursive method, since inference leaves out what never changes.
    void addFrameGuesses(const Routine& routine);
    /// Empty if only the class's own methods can change all that it speaks of.
    QString exposedPartOf(const Claim& claim) const;

    const Task& m_task;
    Linker m_linker;
    Encapsulation m_encapsulation;
    trace::SampleTable m_fields;
    std::deque<languages::MethodOutline> m_recursive;
    std::deque<Claim> m_guesses;
    std::deque<Candidate> m_candidates;
};

} // namespace invar::prove
