#include "core/suite/impact.h"

#include "core/model/tr.h"

namespace invar::suite {

void Impact::spoilRoutine(RoutineId routine, const QString& origin) {
    if (routine != trace::noMethod && mark(&m_code.routine(routine))) {
        add(dependent(routine, 0, origin));
    }
}

void Impact::spoilSymbol(const QString& symbol, const QString& origin) {
    if (m_symbols.contains(symbol)) {
        return;
    }
    m_symbols.insert(symbol);
    const CodeBase::Readers readers = m_code.readersOf(symbol);
    for (const auto& [routine, node] : readers.nodes) {
        add(dependent(routine, node, origin));
    }
    for (const auto& [owner, member] : readers.members) {
        spoilMember(*owner, *member, origin);
    }
    for (const TypeStructure* type : readers.declarations) {
        spoilType(*type, origin);
    }
}

void Impact::spoilMember(const TypeStructure& owner, const Member& member, const QString& origin) {
    if (!mark(&member)) {
        return;
    }
    m_hasSpoiledDeclarations = true;
    spoilRoutine(m_code.idOf(member.routine), origin);
    for (const QString& symbol : member.symbols) {
        spoilSymbol(symbol, origin);
    }
    if (member.isImplicit) {
        spoilType(owner, origin);
    }
}

void Impact::spoilType(const TypeStructure& type, const QString& origin) {
    if (!mark(&type)) {
        return;
    }
    m_hasSpoiledDeclarations = true;
    if (type.hasEffects) {
        doubt(Tr::tr("What happens when %1 is loaded depends on a change: %2.")
                  .arg(type.name, origin));
    }
    for (const Routine& routine : type.routines) {
        spoilRoutine(m_code.idOf(routine.key), origin);
    }
    for (const QString& symbol : type.symbols) {
        spoilSymbol(symbol, origin);
    }
    for (const Member& member : type.members) {
        if (member.routine.isEmpty()) {
            spoilMember(type, member, origin);
        }
    }
    for (const QString& subtype : m_code.subtypesOf(type.name)) {
        spoilType(*m_code.type(subtype), origin);
    }
}

void Impact::doubt(const QString& why) {
    m_doubt = m_doubt.isEmpty() ? why : m_doubt;
}

std::optional<Hazard> Impact::takeNext() {
    if (m_pending.empty()) {
        return std::nullopt;
    }
    Hazard next = std::move(m_pending.front());
    m_pending.pop_front();
    return next;
}

Hazard Impact::dependent(RoutineId routine, int node, const QString& origin) const {
    const QString label = labelOf(m_code.routine(routine).key, m_code.ownerOf(routine));
    const QString text = Tr::tr("It runs %1, which depends on a change: %2.").arg(label, origin);
    return {routine, {node, node}, {Reason::Kind::Dependency, text}, origin};
}

bool Impact::mark(const void* spoiled) {
    const qsizetype before = m_marked.size();
    m_marked.insert(spoiled);
    return m_marked.size() > before;
}

} // namespace invar::suite
