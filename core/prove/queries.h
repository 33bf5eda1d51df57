#pragma once

#include "core/prove/conditions.h"
#include "core/prove/order_lemmas.h"

#include <QDeadlineTimer>

namespace invar::prove {

/// Asks Z3 about the conditions of one method, with the candidates that stand at that moment.
///
/// Most instances of quantified facts are beside the point, and each costs hundreds of gates. So
/// the solver gets one only when it has offered a model that breaks it.
class Queries {
public:
    struct Answer {
        /// Empty if the goal holds, or if time ran out.
        std::optional<z3::model> failure;
        /// The candidates that its proof needs. Empty unless it holds.
        std::optional<QSet<CandidateId>> grounds;
    };

    Queries(const Specification& specification, Theory& theory);

    /// The candidates that stand, and that it has goals for.
    QList<CandidateId> goals() const;
    /// A failure with short arrays is easier to replay.
    Answer ask(CandidateId id, std::chrono::milliseconds time, bool isSmall = false);
    bool failsIn(CandidateId id, const z3::model& model) const;

private:
    bool stands(CandidateId id) const { return id == noCandidate || m_specification[id].stands; }
    void addLemmasOf(const expr& formula);
    void add(const expr& formula);
    Answer solve(const QDeadlineTimer& deadline);
    QSet<CandidateId> core() const;
    std::vector<expr> takeBrokenInstances(const z3::model& model);

    const Specification& m_specification;
    Theory& m_theory;
    z3::solver m_solver;
    OrderLemmas m_lemmas;
    /// What was added since the current goal was, and is to stay when that goes.
    std::vector<expr> m_added;
    /// Each turns the hypotheses of a candidate on.
    std::map<CandidateId, expr> m_switches;
    std::map<CandidateId, z3::expr_vector> m_violations;
    std::vector<Theory::Instances> m_withheld;
};

} // namespace invar::prove
