#include "core/prove/queries.h"

namespace invar::prove {

Queries::Queries(const Specification& specification, Theory& theory)
    : m_specification(specification), m_theory(theory),
      m_solver(theory.context(), z3::solver::simple()), m_withheld(theory.instances()) {
    // Z3 would otherwise hold the lemmas back until it has searched the bits for seconds.
    m_solver.set("relevancy", 0U);
    for (const expr& axiom : theory.axioms()) {
        add(axiom);
    }
    for (const auto& [id, term] : theory.hypotheses()) {
        if (stands(id)) {
            add(z3::implies(m_switches.try_emplace(id, theory.anyTruth()).first->second, term));
        }
    }
    for (const auto& [id, term] : theory.violations()) {
        m_violations.try_emplace(id, theory.context()).first->second.push_back(term);
    }
}

QList<CandidateId> Queries::goals() const {
    QList<CandidateId> ids;
    for (const auto& [id, violations] : m_violations) {
        if (stands(id)) {
            ids.append(id);
        }
    }
    return ids;
}

void Queries::addLemmasOf(const expr& formula) {
    for (const expr& lemma : m_lemmas.of(formula)) {
        m_solver.add(m_added.emplace_back(lemma));
    }
}

void Queries::add(const expr& formula) {
    addLemmasOf(formula);
    m_solver.add(m_added.emplace_back(formula));
}

Queries::Answer Queries::ask(CandidateId id, std::chrono::milliseconds time, bool isSmall) {
    const expr fails = z3::mk_or(m_violations.at(id));
    addLemmasOf(fails);
    m_added.clear();
    m_solver.push();
    m_solver.add(isSmall ? fails && m_theory.isSmall() : fails);
    Answer answer = solve(QDeadlineTimer(time));
    m_solver.pop();
    for (const expr& formula : m_added) {
        m_solver.add(formula);
    }
    return answer;
}

Queries::Answer Queries::solve(const QDeadlineTimer& deadline) {
    z3::expr_vector switches(m_theory.context());
    for (const auto& [id, isOn] : m_switches) {
        if (stands(id)) {
            switches.push_back(isOn);
        }
    }
    while (!deadline.hasExpired()) {
        m_solver.set("timeout", static_cast<unsigned>(deadline.remainingTime()) + 1);
        const z3::check_result result = m_solver.check(switches);
        if (result != z3::sat) {
            return {.grounds = result == z3::unsat ? std::optional(core()) : std::nullopt};
        }
        const z3::model model = m_solver.get_model();
        const std::vector<expr> broken = takeBrokenInstances(model);
        if (broken.empty()) {
            return {model};
        }
        for (const expr& instance : broken) {
            add(instance);
        }
    }
    return {};
}

QSet<CandidateId> Queries::core() const {
    QSet<unsigned> used;
    for (const expr& isOn : m_solver.unsat_core()) {
        used.insert(isOn.id());
    }
    QSet<CandidateId> ids;
    for (const auto& [id, isOn] : m_switches) {
        if (used.contains(isOn.id())) {
            ids.insert(id);
        }
    }
    return ids;
}

std::vector<expr> Queries::takeBrokenInstances(const z3::model& model) {
    constexpr int mostOfOneFact = 3;
    std::vector<expr> broken;
    for (Theory::Instances& fact : m_withheld) {
        if (!stands(fact.candidate) || !model.eval(fact.holds, true).is_true()) {
            continue;
        }
        int taken = 0;
        std::erase_if(fact.terms, [&](const expr& term) {
            const bool isBroken = taken < mostOfOneFact && !model.eval(term, true).is_true();
            if (isBroken) {
                broken.push_back(z3::implies(fact.holds, term));
                ++taken;
            }
            return isBroken;
        });
    }
    return broken;
}

bool Queries::failsIn(CandidateId id, const z3::model& model) const {
    return model.eval(z3::mk_or(m_violations.at(id)), true).is_true();
}

} // namespace invar::prove
