#pragma once

#include "core/prove/conditions.h"

namespace invar::prove {

/// Asks Z3 about the conditions of one method, with the candidates that stand at that moment.
class Queries {
public:
    struct Answer {
        z3::check_result result = z3::unknown;
        /// Those that fail in the model.
        QList<CandidateId> failing;
        std::optional<z3::model> model;
    };

    Queries(const Specification& specification, Theory& theory)
        : m_specification(specification), m_theory(theory) {}

    /// The candidates that stand, and that it has goals for.
    QList<CandidateId> goals() const;
    /// Whether one of them can fail. A small failure is quicker to find, and easier to replay.
    Answer findFailure(const QList<CandidateId>& ids, bool isSmall) const;
    /// The candidates that a proof of one needs. All that are assumed here, if time runs out.
    QSet<CandidateId> groundsOf(CandidateId id) const;

private:
    bool stands(CandidateId id) const { return id == noCandidate || m_specification[id].stands; }
    z3::solver solverFor(const QList<CandidateId>& ids) const;

    const Specification& m_specification;
    Theory& m_theory;
};

} // namespace invar::prove
