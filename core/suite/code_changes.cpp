#include "core/suite/code_changes.h"

#include "core/model/tr.h"

#include <set>

namespace invar::suite {
namespace {

const Member* memberNamed(const QString& name, const TypeStructure& type) {
    const auto found = std::ranges::find(type.members, name, &Member::name);
    return found == type.members.end() ? nullptr : &*found;
}

class TypeComparison {
public:
    TypeComparison(const CodeBase& before, const TypeStructure& type, Impact& impact)
        : m_code(before), m_type(type), m_impact(impact) {}

    void compareCode(const CodeBase& after) const {
        for (const Routine& routine : m_type.routines) {
            const RoutineId twin = after.idOf(routine.key);
            const QList<FlowEdge> edges = twin == trace::noMethod
                                              ? QList{FlowEdge()}
                                              : changedEdges(routine, after.routine(twin));
            for (const FlowEdge& edge : edges) {
                addEdge(routine, edge);
            }
        }
    }

    void compareDeclarations(const TypeStructure* after) const {
        if (after == nullptr || after->declaration != m_type.declaration) {
            m_impact.spoilType(m_type, labelOf(m_type.name, m_type));
        }
        if (after == nullptr) {
            return;
        }
        if (after->hasEffects && !m_type.hasEffects) {
            m_impact.doubt(Tr::tr("Loading %1 now does more than before.").arg(m_type.name));
        }
        for (const Member& member : m_type.members) {
            const Member* twin = memberNamed(member.name, *after);
            if (twin == nullptr || twin->digest != member.digest) {
                m_impact.spoilMember(m_type, member, labelOfMember(member));
                m_impact.spoilSymbol(languages::anyMember, labelOfMember(member));
            }
        }
        for (const Member& member : after->members) {
            const Member* twin = memberNamed(member.name, m_type);
            if (twin == nullptr || twin->digest != member.digest) {
                addMember(member);
            }
        }
    }

private:
    QString labelOfMember(const Member& member) const {
        return labelOf(m_type.name + '.' + member.name, m_type);
    }

    void addEdge(const Routine& routine, const FlowEdge& edge) const {
        const QString label = labelOf(routine.key, m_type);
        const int line = std::max(routine.nodes[edge.to].line, routine.nodes[edge.from].line);
        const QString text = line == 0
                                 ? Tr::tr("It runs %1, which changed.").arg(label)
                                 : Tr::tr("It comes to the change in %1, near the old line %2.")
                                       .arg(label, QString::number(line));
        m_impact.add({m_code.idOf(routine.key), edge, {Reason::Kind::Code, text}, label});
    }

    void addMember(const Member& member) const {
        const QString label = labelOfMember(member);
        m_impact.spoilSymbol(languages::anyMember, label);
        if (member.isInherited && addOverride(member)) {
            return;
        }
        m_impact.spoilSymbol(member.symbols.first(), label);
        if (member.isImplicit) {
            m_impact.spoilType(m_type, label);
        }
    }

    /// Returns whether all the calls that now come to it went to traced code before.
    bool addOverride(const Member& member) const {
        const QSet<QString> receivers = m_code.subtypesOf(m_type.name);
        std::set<RoutineId> overridden;
        bool isWhole = !member.routine.isEmpty();
        for (const QString& receiver : receivers) {
            const QList<RoutineId> inherited = routinesNamed(member.name, receiver);
            isWhole = isWhole && !inherited.isEmpty() && !inherited.contains(trace::noMethod);
            overridden.insert(inherited.begin(), inherited.end());
        }
        overridden.erase(trace::noMethod);
        for (const RoutineId routine : overridden) {
            const TypeStructure& owner = m_code.ownerOf(routine);
            const QString text =
                Tr::tr("It calls %1 on an object that now has %2.")
                    .arg(labelOf(m_code.routine(routine).key, owner), labelOfMember(member));
            // A subtype's own version still comes first.
            if (!receivers.contains(owner.name)) {
                m_impact.add({routine,
                              {},
                              {Reason::Kind::Dispatch, text},
                              labelOfMember(member),
                              receivers});
            }
        }
        return isWhole;
    }

    QList<RoutineId> routinesNamed(const QString& name, const QString& receiver) const {
        QList<RoutineId> routines;
        for (const QString& supertype : m_code.supertypesOf(receiver)) {
            if (const Member* member = memberNamed(name, *m_code.type(supertype))) {
                routines.append(m_code.idOf(member->routine));
            }
        }
        return routines;
    }

    const CodeBase& m_code;
    const TypeStructure& m_type;
    Impact& m_impact;
};

} // namespace

QList<const TypeStructure*> changedTypes(const CodeBase& before, const CodeBase& after) {
    QList<const TypeStructure*> changed;
    for (const TypeStructure& type : before.structure().types) {
        if (after.type(type.name) == nullptr || *after.type(type.name) != type) {
            changed.append(&type);
        }
    }
    return changed;
}

void addCodeChanges(const QList<const TypeStructure*>& changed, const CodeBase& before,
                    const CodeBase& after, Impact& impact) {
    for (const TypeStructure* type : changed) {
        TypeComparison(before, *type, impact).compareCode(after);
    }
    for (const TypeStructure* type : changed) {
        TypeComparison(before, *type, impact).compareDeclarations(after.type(type->name));
        impact.spoilSymbol(languages::anyChange, labelOf(type->name, *type));
    }
    for (const TypeStructure& type : after.structure().types) {
        if (before.type(type.name) == nullptr && type.hasEffects) {
            impact.doubt(Tr::tr("Loading %1 now does more than before.").arg(type.name));
        }
    }
}

} // namespace invar::suite
