#include "core/prove/prover.h"

#include "core/model/tr.h"
#include "core/prove/houdini.h"

namespace invar::prove {
namespace {

Proof proofOf(CandidateId id, const Specification& specification, Houdini& houdini) {
    const Candidate& candidate = specification[id];
    if (!candidate.stands) {
        return {.reason = candidate.reason};
    }
    if (!candidate.wasChecked) {
        return {.reason = Tr::tr("No way to this point was found in the bytecode.")};
    }
    return {Proof::Status::Proved, houdini.assumptionsOf(id)};
}

Outcome outcomeOf(Specification& specification, const run::Job& job) {
    Houdini houdini(specification, job);
    houdini.run();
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
void spareEntryFacts(const java::Bytecode& bytecode, const Task& task, Outcome& outcome,
                     const run::Job& job) {
    Task plain = task;
    plain.claims.clear();
    plain.entryFacts.clear();
    plain.watched.clear();
    QList<Proof*> proofs;
    for (qsizetype index = 0; index < outcome.proofs.size(); ++index) {
        if (outcome.proofs[index].status == Proof::Status::Proved) {
            plain.claims.push_back(task.claims[index]);
            proofs.append(&outcome.proofs[index]);
        }
    }
    Specification specification(bytecode, *bytecode.findClass(task.className), plain);
    const Outcome unaided = outcomeOf(specification, job);
    for (qsizetype index = 0; index < proofs.size(); ++index) {
        if (unaided.proofs[index].status == Proof::Status::Proved) {
            *proofs[index] = unaided.proofs[index];
        }
    }
}

} // namespace

Outcome prove(const java::Bytecode& bytecode, const Task& task, const run::Job& job) {
    const auto allUnknown = [&](const QString& reason) {
        return Outcome{QList<Proof>(std::ssize(task.claims), {.reason = reason})};
    };
    const java::CompiledClass* subject = bytecode.findClass(task.className);
    if (subject == nullptr) {
        return allUnknown(Tr::tr("Its class file cannot be read."));
    }
    try {
        Specification specification(bytecode, *subject, task);
        Outcome outcome = outcomeOf(specification, job);
        if (!specification.standing(Candidate::Role::Assumption).isEmpty()) {
            spareEntryFacts(bytecode, task, outcome, job);
        }
        return outcome;
    } catch (const z3::exception& error) {
        return allUnknown(Tr::tr("The solver failed: %1").arg(error.msg()));
    }
}

} // namespace invar::prove
