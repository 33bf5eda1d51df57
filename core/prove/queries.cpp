#include "core/prove/queries.h"

namespace invar::prove {

QList<CandidateId> Queries::goals() const {
    QList<CandidateId> ids;
    for (const Theory::Formula& violation : m_theory.violations()) {
        if (stands(violation.candidate) && !ids.contains(violation.candidate)) {
            ids.append(violation.candidate);
        }
    }
    return ids;
}

z3::solver Queries::solverFor(const QList<CandidateId>& ids) const {
    z3::solver solver(m_theory.context(), z3::solver::simple());
    solver.set("timeout", static_cast<unsigned>(m_specification.task().timeForQuery.count()));
    for (const Theory::Formula& axiom : m_theory.axioms()) {
        if (stands(axiom.candidate)) {
            solver.add(axiom.term);
        }
    }
    z3::expr_vector failures(m_theory.context());
    for (const Theory::Formula& violation : m_theory.violations()) {
        if (ids.contains(violation.candidate)) {
            failures.push_back(violation.term);
        }
    }
    solver.add(z3::mk_or(failures));
    return solver;
}

Queries::Answer Queries::findFailure(const QList<CandidateId>& ids, bool isSmall) const {
    z3::solver solver = solverFor(ids);
    for (const Theory::Formula& hypothesis : m_theory.hypotheses()) {
        if (stands(hypothesis.candidate)) {
            solver.add(hypothesis.term);
        }
    }
    if (isSmall) {
        solver.add(m_theory.isSmall());
    }
    Answer answer{solver.check()};
    if (answer.result != z3::sat) {
        return answer;
    }
    answer.model = solver.get_model();
    for (const Theory::Formula& violation : m_theory.violations()) {
        if (ids.contains(violation.candidate)
            && answer.model->eval(violation.term, true).is_true()) {
            answer.failing.append(violation.candidate);
        }
    }
    answer.result = answer.failing.isEmpty() ? z3::unknown : z3::sat;
    return answer;
}

QSet<CandidateId> Queries::groundsOf(CandidateId id) const {
    z3::solver solver = solverFor({id});
    std::map<CandidateId, expr> switches;
    z3::expr_vector allOn(m_theory.context());
    for (const Theory::Formula& hypothesis : m_theory.hypotheses()) {
        if (stands(hypothesis.candidate)) {
            const auto [known, isNew] =
                switches.try_emplace(hypothesis.candidate, m_theory.anyTruth());
            solver.add(z3::implies(known->second, hypothesis.term));
            if (isNew) {
                allOn.push_back(known->second);
            }
        }
    }
    const z3::expr_vector core = solver.check(allOn) == z3::unsat ? solver.unsat_core() : allOn;
    QSet<CandidateId> grounds;
    for (const expr& used : core) {
        const auto isIt = [&](const auto& entry) { return z3::eq(entry.second, used); };
        grounds.insert(std::ranges::find_if(switches, isIt)->first);
    }
    return grounds;
}

} // namespace invar::prove
