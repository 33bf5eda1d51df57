#pragma once

#include "core/languages/java/bytecode.h"
#include "core/languages/trial.h"
#include "core/model/proof.h"
#include "core/prove/claim.h"
#include "core/run/job.h"

/// Proves inferred invariants of a Java class from its bytecode, after Nimmer and Ernst.
namespace invar::prove {

struct Task {
    QString className;
    /// Its object invariants, and those of the methods to prove.
    std::vector<Claim> claims;
    /// Of all its methods. Proofs may assume these.
    std::vector<Claim> entryFacts;
    /// The ids of the methods that are to be searched for faults.
    QStringList watched;
};

/// A call in which the solver sees something fail. It is only a lead, since the solver knows no
/// more of loops, calls and the receiver than it has proved.
struct Lead {
    QString method;
    /// Empty for an argument that cannot be written out.
    QList<std::optional<languages::Term>> arguments;

    bool operator==(const Lead&) const = default;
};

enum class Fault : std::uint8_t { None, NullReference, BadIndex };

/// A fault that may leave a method, and that the assumptions do not exclude.
struct Hazard {
    QString method;
    int line = 0;
    Fault fault = Fault::None;

    bool operator==(const Hazard&) const = default;
};

struct Outcome {
    /// One for each claim: proved or unknown. Only a real run refutes.
    QList<Proof> proofs;
    QList<Lead> leads;
    QList<Hazard> hazards;
};

/// The whole class gets the time of twenty queries, and at least a minute.
Outcome prove(const java::Bytecode& bytecode, const Task& task,
              std::chrono::milliseconds timeForQuery, const run::Job& job);

} // namespace invar::prove
