#include "core/review/proofs/claims.h"

#include "core/checks/subjects.h"
#include "core/compare/site_views.h"
#include "core/infer/engine.h"
#include "core/review/counterexamples.h"

namespace invar::review {

ClassClaims::ClassClaims(const compare::Experiment& experiment,
                         const std::vector<compare::MethodId>& wanted)
    : m_experiment(experiment) {
    const compare::MethodOutline& first = experiment.methods[wanted.front()].latest();
    m_task.className = first.id.section('(', 0, 0).section('.', 0, -2);
    m_methods = experiment.methods.methodsWhere([&](const compare::MethodPair& pair) {
        return pair.outline[Side::New] != nullptr && pair.latest().owner == first.owner;
    });
    m_objects = compare::samplesOfObjects(experiment, first.owner);
    addClaims(m_objects, nullptr);
    for (const compare::MethodId id : m_methods) {
        const compare::MethodOutline& method = experiment.methods[id].latest();
        const bool isWanted = std::ranges::count(wanted, id) > 0;
        if (!isWanted && method.signature.parameters.isEmpty()) {
            continue;
        }
        const compare::Samples& samples = m_samples[id] = compare::samplesOfMethod(experiment, id);
        addEntryFacts(samples, method);
        if (isWanted) {
            addClaims(samples, &method);
            m_task.watched.append(method.id);
        }
    }
}

void ClassClaims::addClaims(const compare::Samples& samples, const compare::MethodOutline* method) {
    std::set<trace::Rows> selections;
    for (const Mode mode : allModes) {
        for (const Side side : allSides) {
            if (sourceOf(mode, side) == Side::New) {
                selections.insert(compare::rowsOn(m_experiment, samples, mode, side));
            }
        }
    }
    QSet<QString> known;
    for (const trace::Rows& rows : selections) {
        for (const auto& [site, view] : compare::inferAtSites(samples, rows)) {
            for (const infer::Invariant& invariant : view.invariants) {
                const prove::Claim claim{invariant.formula, &samples.table, site.kind, method,
                                         site.line};
                const QString key = keyOfInvariant(site.kind, site.line, claim.text());
                if (!known.contains(key)) {
                    known.insert(key);
                    m_task.claims.push_back(claim);
                }
            }
        }
    }
}

void ClassClaims::addEntryFacts(const compare::Samples& samples,
                                const compare::MethodOutline& method) {
    const trace::Rows rows = compare::rowsOn(m_experiment, samples, Mode::Commit, Side::New);
    for (const infer::Invariant& fact : infer::inferProcedure(samples.table, {rows}, {}).entry) {
        m_task.entryFacts.push_back({fact.formula, &samples.table, PointKind::Entry, &method});
    }
}

std::vector<compare::MethodId> ClassClaims::methodsShowing(const prove::Claim& claim) const {
    std::vector<compare::MethodId> ids = m_methods;
    std::erase_if(ids, [&](compare::MethodId id) {
        const compare::MethodOutline& method = m_experiment.methods[id].latest();
        const bool showsObject = compare::showsObjectInvariants(method);
        return claim.method == nullptr ? !showsObject : claim.method != &method;
    });
    return ids;
}

bool ClassClaims::wasSeenToThrow(compare::MethodId method, const QString& type) const {
    return std::ranges::any_of(m_samples.at(method).occurrences, [&](const auto& occurrence) {
        return occurrence.source == Side::New
               && checks::exceptionOf(occurrence.call, m_experiment.methods[method].latest())
                      == type;
    });
}

} // namespace invar::review
