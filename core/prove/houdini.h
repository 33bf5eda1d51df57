#pragma once

#include "core/prove/conditions.h"

#include <QDeadlineTimer>

namespace invar::prove {

/// Finds the largest set of candidates that can all be shown from each other, as Flanagan and
/// Leino's Houdini does.
class Houdini {
public:
    Houdini(Specification& specification, const run::Job& job);

    /// Drops candidates until the rest hold, or all if time runs out first.
    void run();
    /// What the proof of a candidate that stands rests on, for a reader.
    QStringList assumptionsOf(CandidateId id);

private:
    bool mayChangeObject(const Routine& root) const;
    QList<CandidateId> claimsProvedIn(const Routine& root) const;
    void generate(const Routine& root);
    /// The standing candidates that the proof of another method may assume.
    qsizetype countShared() const;
    void weed(Conditions& conditions);
    void weedOut(const QList<CandidateId>& ids, bool isSmall, Conditions& conditions);
    void dropFailing(CandidateId id, const z3::model& model, Conditions& conditions);
    const QSet<CandidateId>& groundsOf(CandidateId id);
    QSet<CandidateId> closureOf(CandidateId id, bool entersObjectInvariants);
    QString describe(CandidateId assumed, CandidateId user) const;

    Specification& m_specification;
    const run::Job& m_job;
    QDeadlineTimer m_deadline;
    z3::context m_context;
    std::vector<std::unique_ptr<Conditions>> m_conditions;
    QList<const Routine*> m_recursive;
    std::map<const Conditions*, qsizetype> m_sharedWhenWeeded;
    std::map<CandidateId, QSet<CandidateId>> m_grounds;
    /// Those that the conditions of a candidate's goals take to be final.
    std::map<CandidateId, QSet<const Routine*>> m_overridable;
};

} // namespace invar::prove
