#pragma once

#include "core/prove/queries.h"

namespace invar::prove {

/// Finds the largest set of candidates that can all be shown from each other, as Flanagan and
/// Leino's Houdini does.
class Houdini {
public:
    Houdini(Specification& specification, std::chrono::milliseconds timeForQuery,
            const run::Job& job);

    /// Drops candidates until the rest hold. Once time has run out, those that it would have to
    /// ask about fall too.
    void run();
    /// What the proof of a candidate that stands rests on, for a reader.
    QStringList assumptionsOf(CandidateId id) const;

private:
    struct Part {
        Part(z3::context& context, Specification& specification, const Routine& root)
            : conditions(context, specification, root),
              queries(specification, conditions.theory()) {}

        Conditions conditions;
        Queries queries;
        /// For each goal that has been shown, the candidates that this took.
        std::map<CandidateId, QSet<CandidateId>> grounds;
    };

    bool mayChangeObject(const Routine& root) const;
    QList<CandidateId> claimsProvedIn(const Routine& root) const;
    void generate(const Routine& root);
    /// Returns whether any candidate fell.
    bool weed(Part& part);
    bool isShown(CandidateId id, const Part& part) const;
    void judge(CandidateId id, Part& part);
    void dropFailing(CandidateId id, const z3::model& model, Part& part);
    QSet<CandidateId> closureOf(CandidateId id, bool entersObjectInvariants) const;
    QStringList overridableBehind(const QSet<CandidateId>& ids) const;
    QString describe(CandidateId assumed, CandidateId user) const;

    Specification& m_specification;
    const run::Job& m_job;
    std::chrono::milliseconds m_timeForQuery;
    QDeadlineTimer m_deadline;
    z3::context m_context;
    std::vector<std::unique_ptr<Part>> m_parts;
};

} // namespace invar::prove
