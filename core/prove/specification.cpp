#include "core/prove/specification.h"

#include "core/model/tr.h"
#include "core/prove/object_guesses.h"

namespace invar::prove {

Specification::Specification(const java::Bytecode& bytecode, const java::CompiledClass& subject,
                             const Task& task)
    : m_task(task), m_linker(bytecode, subject), m_encapsulation(Encapsulation::of(m_linker)) {
    using Role = Candidate::Role;
    for (const Claim& claim : task.claims) {
        const bool isOfObject = claim.point == PointKind::Object;
        const CandidateId id = add({isOfObject ? Role::Object : Role::OfMethod, &claim, true});
        if (const QString part = isOfObject ? exposedPartOf(claim) : QString(); !part.isEmpty()) {
            drop(id, Tr::tr("Code outside the class may be able to change %1.").arg(part));
        }
    }
    for (const Claim& fact : task.entryFacts) {
        if (fact.isAssumable()) {
            add({Role::Assumption, &fact});
        }
    }
    addObjectGuesses();
    for (const Routine& routine : subject.routines) {
        if (!routine.is(Access::Static) && m_linker.isRecursive(routine)) {
            addFrameGuesses(routine);
        }
    }
}

void Specification::addFrameGuesses(const Routine& routine) {
    const auto& method = m_recursive.emplace_back(languages::MethodOutline{routine.id});
    for (const infer::Expression& formula : guessFrames(m_encapsulation, m_fields)) {
        add({Candidate::Role::OfMethod,
             &m_guesses.emplace_back(Claim{formula, &m_fields, PointKind::Exit, &method})});
    }
}

CandidateId Specification::add(Candidate candidate) {
    m_candidates.push_back(std::move(candidate));
    return size() - 1;
}

QList<CandidateId> Specification::standing(Candidate::Role role, const Routine* routine) const {
    QList<CandidateId> ids;
    // A bridge has the id of the method that it calls.
    const bool isBridge = routine != nullptr && routine->is(Access::Synthetic)
                          && !routine->name.startsWith("lambda$");
    for (CandidateId id = 0; id < size() && !isBridge; ++id) {
        const Candidate& each = m_candidates[id];
        if (each.stands && each.role == role
            && (routine == nullptr || each.claim->method->id == routine->id)) {
            ids.append(id);
        }
    }
    return ids;
}

void Specification::drop(CandidateId id, const QString& reason) {
    if (std::exchange(m_candidates[id].stands, false)) {
        m_candidates[id].reason = reason;
    }
}

void Specification::addObjectGuesses() {
    QSet<QString> known;
    for (const CandidateId id : standing(Candidate::Role::Object)) {
        known.insert(m_candidates[id].claim->text());
    }
    for (const infer::Expression& formula : guessObjectInvariants(m_encapsulation, m_fields)) {
        const Claim& guess = m_guesses.emplace_back(Claim{formula, &m_fields});
        if (!known.contains(guess.text())) {
            add({Candidate::Role::Object, &guess});
        }
    }
}

QString Specification::exposedPartOf(const Claim& claim) const {
    for (const trace::VariableId id : claim.formula.variables()) {
        const trace::Variable& variable = claim.table->variables[id];
        const QStringList steps = variable.steps();
        const java::Declaration* field =
            m_linker.bytecode().findField(m_linker.subject().name, steps.value(1));
        const auto& kept = variable.isSequence() ? m_encapsulation.owned : m_encapsulation.hidden;
        // A name that is no chain of fields is not modelled at all.
        if (!steps.isEmpty() && (steps.size() != 2 || !kept.contains(field))) {
            return variable.name;
        }
    }
    return {};
}

} // namespace invar::prove
