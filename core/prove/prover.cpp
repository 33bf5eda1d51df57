#include "core/prove/prover.h"

#include "core/model/tr.h"
#include "core/prove/houdini.h"

namespace invar::prove {
namespace {

Proof proofOf(CandidateId id, const Specification& specification, const Houdini& houdini) {
    const Candidate& candidate = specification[id];
    if (!candidate.stands) {
        return {.reason = candidate.reason};
    }
    if (!candidate.wasChecked) {
        return {.reason = Tr::tr("No way to this point was found in the bytecode.")};
    }
    return {Proof::Status::Proved, houdini.assumptionsOf(id)};
}

Outcome outcomeOf(const Specification& specification, const Houdini& houdini) {
    Outcome outcome;
    for (CandidateId id = 0; id < specification.size(); ++id) {
        const Candidate& candidate = specification[id];
        if (id < std::ssize(specification.task().claims)) {
            outcome.proofs.append(proofOf(id, specification, houdini));
        }
        if (candidate.lead) {
            outcome.leads.append(*candidate.lead);
        }
        if (candidate.lead && candidate.role == Candidate::Role::AbsenceOfFault) {
            outcome.hazards.append(candidate.hazard);
        }
    }
    return outcome;
}

/// A proof that can do without entry facts should not name any.
void spareEntryFacts(Specification& specification, Houdini& houdini, QList<Proof>& proofs) {
    for (const Candidate::Role role :
         {Candidate::Role::Assumption, Candidate::Role::AbsenceOfFault}) {
        for (const CandidateId id : specification.standing(role)) {
            specification.drop(id, {});
        }
    }
    houdini.run();
    for (CandidateId id = 0; id < proofs.size(); ++id) {
        if (specification[id].stands) {
            proofs[id] = proofOf(id, specification, houdini);
        }
    }
}

} // namespace

Outcome prove(const java::Bytecode& bytecode, const Task& task,
              std::chrono::milliseconds timeForQuery, const run::Job& job) {
    const auto allUnknown = [&](const QString& reason) {
        return Outcome{QList<Proof>(std::ssize(task.claims), {.reason = reason})};
    };
    const java::CompiledClass* subject = bytecode.findClass(task.className);
    if (subject == nullptr) {
        return allUnknown(Tr::tr("Its class file cannot be read."));
    }
    try {
        Specification specification(bytecode, *subject, task);
        Houdini houdini(specification, timeForQuery, job);
        houdini.run();
        Outcome outcome = outcomeOf(specification, houdini);
        spareEntryFacts(specification, houdini, outcome.proofs);
        return outcome;
    } catch (const z3::exception& error) {
        return allUnknown(Tr::tr("The solver failed: %1").arg(error.msg()));
    }
}

} // namespace invar::prove
