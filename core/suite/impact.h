#pragma once

#include "core/model/selection.h"
#include "core/suite/code_base.h"
#include "core/suite/flow_walk.h"

#include <deque>

namespace invar::suite {

/// A place in the old code from which a run may go on otherwise.
struct Hazard {
    RoutineId routine = trace::noMethod;
    FlowEdge edge;
    Reason reason;
    /// What changed, for those that depend on the routine in turn.
    QString origin;
    /// If there are any, only calls on objects of these types count.
    QSet<QString> receivers;
};

/// Follows changes through the old code, by inheritance and by the symbols that it reads. In each
/// call, the origin names what changed in the first place.
class Impact {
public:
    explicit Impact(const CodeBase& before) : m_code(before) {}

    void add(Hazard hazard) { m_pending.push_back(std::move(hazard)); }
    /// For every call of the routine.
    void spoilRoutine(RoutineId routine, const QString& origin);
    void spoilSymbol(const QString& symbol, const QString& origin);
    void spoilMember(const TypeStructure& owner, const Member& member, const QString& origin);
    /// With all its code, its subtypes, and the declarations that use it.
    void spoilType(const TypeStructure& type, const QString& origin);
    /// Any test may be affected.
    void doubt(const QString& why);

    /// Each hazard once, the direct ones first.
    std::optional<Hazard> takeNext();
    /// The first. Empty if there is none.
    const QString& doubt() const { return m_doubt; }
    /// Then code may depend on a change without running it.
    bool hasSpoiledDeclarations() const { return m_hasSpoiledDeclarations; }

private:
    Hazard dependent(RoutineId routine, int node, const QString& origin) const;
    /// Returns false if it was marked before.
    bool mark(const void* spoiled);

    const CodeBase& m_code;
    std::deque<Hazard> m_pending;
    QSet<QString> m_symbols;
    QSet<const void*> m_marked;
    QString m_doubt;
    bool m_hasSpoiledDeclarations = false;
};

} // namespace invar::suite
