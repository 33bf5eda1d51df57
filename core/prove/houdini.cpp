#include "core/prove/houdini.h"

#include "core/model/tr.h"
#include "core/prove/leads.h"
#include "core/prove/queries.h"
#include "core/trace/value_text.h"

namespace invar::prove {
namespace {

QString shortNameOf(const Routine& routine) {
    return trace::showType(routine.owner) + '.' + routine.name;
}

} // namespace

Houdini::Houdini(Specification& specification, const run::Job& job)
    : m_specification(specification), m_job(job), m_deadline(specification.task().timeForClass) {
    QList<const Routine*> roots;
    for (const Routine& routine : specification.linker().subject().routines) {
        const bool isNeeded = mayChangeObject(routine) || !claimsProvedIn(routine).isEmpty()
                              || specification.task().watched.contains(routine.id);
        if (isNeeded && !routine.code.isEmpty()
            && !specification.encapsulation().helpers.contains(&routine)) {
            roots.append(&routine);
        }
        if (specification.linker().isRecursive(routine)) {
            m_recursive.append(&routine);
        }
    }
    // Most guesses about the object fall in a constructor or a short method, and cost nothing then.
    std::ranges::stable_sort(roots, {}, [](const Routine* root) {
        return std::pair(!root->isConstructor(), root->code.size());
    });
    for (const Routine* root : std::as_const(roots)) {
        generate(*root);
    }
}

bool Houdini::mayChangeObject(const Routine& root) const {
    const Effects effects = m_specification.linker().effectsOf(root);
    const Encapsulation& encapsulation = m_specification.encapsulation();
    const bool writes = effects.fields.intersects(encapsulation.hidden)
                        || (!effects.elements.isEmpty() && !encapsulation.owned.isEmpty());
    return !root.is(Access::Static) && (root.isConstructor() || writes);
}

QList<CandidateId> Houdini::claimsProvedIn(const Routine& root) const {
    QList<CandidateId> ids;
    for (const Routine* reached : m_specification.linker().reachOf(root)) {
        if (reached == &root || m_specification.encapsulation().helpers.contains(reached)) {
            ids += m_specification.standing(Candidate::Role::OfMethod, reached);
        }
    }
    return ids;
}

void Houdini::generate(const Routine& root) {
    const int firstOwn = m_specification.size();
    try {
        m_conditions.push_back(std::make_unique<Conditions>(m_context, m_specification, root));
        weed(*m_conditions.back());
    } catch (const NotModelled& obstacle) {
        QList<CandidateId> lost = claimsProvedIn(root);
        if (mayChangeObject(root)) {
            lost += m_specification.standing(Candidate::Role::Object);
        }
        for (CandidateId id = firstOwn; id < m_specification.size(); ++id) {
            lost.append(id);
        }
        for (const CandidateId id : std::as_const(lost)) {
            m_specification.drop(id, Tr::tr("In %1: %2").arg(shortNameOf(root), obstacle.reason));
        }
    }
}

void Houdini::run() {
    for (qsizetype before = -1; before != countShared();) {
        before = countShared();
        for (const std::unique_ptr<Conditions>& conditions : m_conditions) {
            if (m_sharedWhenWeeded[conditions.get()] != countShared()) {
                weed(*conditions);
            }
        }
    }
}

qsizetype Houdini::countShared() const {
    qsizetype count = m_specification.standing(Candidate::Role::Object).size();
    for (const Routine* routine : m_recursive) {
        count += m_specification.standing(Candidate::Role::OfMethod, routine).size();
    }
    return count;
}

void Houdini::weed(Conditions& conditions) {
    const Queries queries(m_specification, conditions.theory());
    for (const bool isSmall : {true, false}) {
        for (QList<CandidateId> goals; goals != queries.goals();) {
            goals = queries.goals();
            weedOut(goals, isSmall, conditions);
        }
    }
    m_sharedWhenWeeded[&conditions] = countShared();
}

void Houdini::weedOut(const QList<CandidateId>& ids, bool isSmall, Conditions& conditions) {
    m_job.throwIfCancelled();
    if (ids.isEmpty()) {
        return;
    }
    const Queries::Answer answer =
        m_deadline.hasExpired()
            ? Queries::Answer()
            : Queries(m_specification, conditions.theory()).findFailure(ids, isSmall);
    for (const CandidateId id : answer.failing) {
        dropFailing(id, *answer.model, conditions);
    }
    if (answer.result != z3::unknown) {
        return;
    }
    if (ids.size() == 1) {
        m_specification.drop(ids.first(), Tr::tr("The solver ran out of time in %1.")
                                              .arg(shortNameOf(*conditions.root().routine)));
        return;
    }
    weedOut(ids.first(ids.size() / 2), isSmall, conditions);
    weedOut(ids.mid(ids.size() / 2), isSmall, conditions);
}

void Houdini::dropFailing(CandidateId id, const z3::model& model, Conditions& conditions) {
    Candidate& candidate = m_specification[id];
    QString reason;
    if (candidate.isAsked && !candidate.lead) {
        candidate.lead = leadIn(model, conditions);
        const QString name = shortNameOf(*conditions.root().routine);
        const QString state = receiverIn(model, conditions);
        reason = state.isEmpty()
                     ? Tr::tr("The solver cannot rule out that it fails in %1.").arg(name)
                     : Tr::tr("The solver cannot rule out that it fails in %1, from %2.")
                           .arg(name, state);
    }
    m_specification.drop(id, reason);
}

const QSet<CandidateId>& Houdini::groundsOf(CandidateId id) {
    const auto [known, isNew] = m_grounds.try_emplace(id);
    for (std::size_t index = 0; isNew && index < m_conditions.size(); ++index) {
        Conditions& conditions = *m_conditions[index];
        const Queries queries(m_specification, conditions.theory());
        if (queries.goals().contains(id)) {
            m_job.throwIfCancelled();
            known->second += queries.groundsOf(id);
            m_overridable[id] += conditions.overridable();
        }
    }
    return known->second;
}

QSet<CandidateId> Houdini::closureOf(CandidateId id, bool entersObjectInvariants) {
    QSet<CandidateId> reached{id};
    for (QList<CandidateId> waiting{id}; !waiting.isEmpty();) {
        for (const CandidateId ground : groundsOf(waiting.takeLast()) - reached) {
            reached.insert(ground);
            if (entersObjectInvariants || m_specification[ground].role != Candidate::Role::Object) {
                waiting.append(ground);
            }
        }
    }
    return reached;
}

QStringList Houdini::assumptionsOf(CandidateId id) {
    const QSet<CandidateId> direct = closureOf(id, false);
    QList<CandidateId> all = closureOf(id, true).values();
    std::ranges::sort(all);
    QStringList texts;
    QStringList finals;
    for (const CandidateId ground : std::as_const(all)) {
        const Candidate::Role role = m_specification[ground].role;
        if (role == Candidate::Role::Assumption
            || (role == Candidate::Role::Object && ground != id && direct.contains(ground))) {
            texts.append(describe(ground, id));
        }
        for (const Routine* routine : std::as_const(m_overridable[ground])) {
            finals.append(Tr::tr("%1 is not overridden").arg(shortNameOf(*routine)));
        }
    }
    finals.sort();
    finals.removeDuplicates();
    return texts + finals;
}

QString Houdini::describe(CandidateId assumed, CandidateId user) const {
    const Claim& claim = *m_specification[assumed].claim;
    if (claim.method == nullptr || claim.method == m_specification[user].claim->method) {
        return claim.text();
    }
    return Tr::tr("%1 in calls of %2").arg(claim.text(), claim.method->shortName());
}

} // namespace invar::prove
