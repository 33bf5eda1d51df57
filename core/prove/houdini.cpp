#include "core/prove/houdini.h"

#include "core/model/tr.h"
#include "core/prove/leads.h"
#include "core/trace/value_text.h"

namespace invar::prove {
namespace {

constexpr std::chrono::seconds leastTimeForClass{60};
constexpr int queriesForClass = 20;

QString shortNameOf(const Routine& routine) {
    return trace::showType(routine.owner) + '.' + routine.name;
}

} // namespace

Houdini::Houdini(Specification& specification, std::chrono::milliseconds timeForQuery,
                 const run::Job& job)
    : m_specification(specification), m_job(job), m_timeForQuery(timeForQuery),
      m_deadline(
          std::max<std::chrono::milliseconds>(leastTimeForClass, queriesForClass * timeForQuery)) {
    QList<const Routine*> roots;
    for (const Routine& routine : specification.linker().subject().routines) {
        const bool isNeeded = mayChangeObject(routine) || !claimsProvedIn(routine).isEmpty()
                              || specification.task().watched.contains(routine.id);
        if (isNeeded && !routine.code.isEmpty()
            && !specification.encapsulation().helpers.contains(&routine)) {
            roots.append(&routine);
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
        m_parts.push_back(std::make_unique<Part>(m_context, m_specification, root));
        weed(*m_parts.back());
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
    for (bool hasDropped = true; hasDropped;) {
        hasDropped = false;
        for (const std::unique_ptr<Part>& part : m_parts) {
            hasDropped |= weed(*part);
        }
    }
}

bool Houdini::weed(Part& part) {
    const QList<CandidateId> goals = part.queries.goals();
    for (const CandidateId id : goals) {
        m_job.throwIfCancelled();
        if (m_specification[id].stands && !isShown(id, part)) {
            judge(id, part);
        }
    }
    return goals != part.queries.goals();
}

bool Houdini::isShown(CandidateId id, const Part& part) const {
    const auto found = part.grounds.find(id);
    return found != part.grounds.end()
           && std::ranges::all_of(
               found->second, [&](CandidateId ground) { return m_specification[ground].stands; });
}

void Houdini::judge(CandidateId id, Part& part) {
    const Queries::Answer answer =
        m_deadline.hasExpired() ? Queries::Answer() : part.queries.ask(id, m_timeForQuery);
    if (answer.grounds) {
        part.grounds[id] = *answer.grounds;
        return;
    }
    if (!answer.failure) {
        const QString name = shortNameOf(*part.conditions.root().routine);
        m_specification.drop(id, Tr::tr("The solver ran out of time in %1.").arg(name));
        return;
    }
    const bool needsLead = m_specification[id].isAsked && !m_specification[id].lead;
    const z3::model model =
        needsLead ? part.queries.ask(id, m_timeForQuery, true).failure.value_or(*answer.failure)
                  : *answer.failure;
    // The same run mostly refutes many guesses.
    for (const CandidateId other : part.queries.goals()) {
        if (!m_specification[other].isAsked && part.queries.failsIn(other, model)) {
            m_specification.drop(other, {});
        }
    }
    dropFailing(id, model, part);
}

void Houdini::dropFailing(CandidateId id, const z3::model& model, Part& part) {
    const QString name = shortNameOf(*part.conditions.root().routine);
    const Claim* claim = m_specification[id].claim;
    const QString state = claim == nullptr ? QString() : receiverIn(model, *claim, part.conditions);
    if (m_specification[id].isAsked) {
        m_specification[id].lead = leadIn(model, part.conditions);
    }
    m_specification.drop(
        id,
        state.isEmpty()
            ? Tr::tr("The solver cannot rule out that it fails in %1.").arg(name)
            : Tr::tr("The solver cannot rule out that it fails in %1, from %2.").arg(name, state));
}

QSet<CandidateId> Houdini::closureOf(CandidateId id, bool entersObjectInvariants) const {
    QSet<CandidateId> reached{id};
    for (QList<CandidateId> waiting{id}; !waiting.isEmpty();) {
        const CandidateId next = waiting.takeLast();
        const bool isEntered = next == id || entersObjectInvariants
                               || m_specification[next].role != Candidate::Role::Object;
        for (const std::unique_ptr<Part>& part : m_parts) {
            if (const auto found = part->grounds.find(next);
                isEntered && found != part->grounds.end()) {
                waiting += (found->second - reached).values();
                reached += found->second;
            }
        }
    }
    return reached;
}

QStringList Houdini::assumptionsOf(CandidateId id) const {
    const QSet<CandidateId> direct = closureOf(id, false);
    const QSet<CandidateId> all = closureOf(id, true);
    QStringList texts;
    for (CandidateId ground = 0; ground < m_specification.size(); ++ground) {
        const Candidate::Role role = m_specification[ground].role;
        if ((role == Candidate::Role::Assumption && all.contains(ground))
            || (role == Candidate::Role::Object && ground != id && direct.contains(ground))) {
            texts.append(describe(ground, id));
        }
    }
    return texts + overridableBehind(all);
}

QStringList Houdini::overridableBehind(const QSet<CandidateId>& ids) const {
    QStringList texts;
    for (const std::unique_ptr<Part>& part : m_parts) {
        const auto isShownHere = [&](CandidateId id) { return part->grounds.contains(id); };
        if (std::ranges::any_of(ids, isShownHere)) {
            for (const Routine* routine : part->conditions.overridable()) {
                texts.append(Tr::tr("%1 is not overridden").arg(shortNameOf(*routine)));
            }
        }
    }
    texts.sort();
    texts.removeDuplicates();
    return texts;
}

QString Houdini::describe(CandidateId assumed, CandidateId user) const {
    const Claim& claim = *m_specification[assumed].claim;
    if (claim.method == nullptr || claim.method == m_specification[user].claim->method) {
        return claim.text();
    }
    return Tr::tr("%1 in calls of %2").arg(claim.text(), claim.method->shortName());
}

} // namespace invar::prove
