#pragma once

#include "core/compare/samples.h"
#include "core/prove/prover.h"

namespace invar::review {

/// The invariants of one class on the new source, as formulas.
class ClassClaims {
public:
    /// The methods to prove are of one class.
    ClassClaims(const compare::Experiment& experiment,
                const std::vector<compare::MethodId>& wanted);
    Q_DISABLE_COPY_MOVE(ClassClaims)
    ~ClassClaims() = default;

    const prove::Task& task() const { return m_task; }
    /// All that the class has on the new side.
    const std::vector<compare::MethodId>& methods() const { return m_methods; }
    /// Those in whose calls the claim can be seen to fail.
    std::vector<compare::MethodId> methodsShowing(const prove::Claim& claim) const;
    /// Whether the tests made a method throw an exception of that class.
    bool wasSeenToThrow(compare::MethodId method, const QString& type) const;

private:
    void addClaims(const compare::Samples& samples, const compare::MethodOutline* method);
    void addEntryFacts(const compare::Samples& samples, const compare::MethodOutline& method);

    const compare::Experiment& m_experiment;
    std::vector<compare::MethodId> m_methods;
    std::map<compare::MethodId, compare::Samples> m_samples;
    compare::Samples m_objects;
    prove::Task m_task;
};

} // namespace invar::review
