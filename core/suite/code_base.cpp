#include "core/suite/code_base.h"

namespace invar::suite {
namespace {

QSet<QString> reachableFrom(const QString& start,
                            const std::function<QStringList(const QString&)>& nextOf) {
    QSet<QString> found;
    for (QStringList pending{start}; !pending.isEmpty();) {
        const QString name = pending.takeLast();
        if (!found.contains(name)) {
            found.insert(name);
            pending += nextOf(name);
        }
    }
    return found;
}

} // namespace

CodeBase::CodeBase(languages::Structure structure) : m_structure(std::move(structure)) {
    for (const TypeStructure& type : m_structure.types) {
        m_types.insert(type.name, &type);
        for (const QString& supertype : type.supertypes) {
            m_subtypes[supertype].append(type.name);
        }
        for (const Routine& routine : type.routines) {
            m_ids.insert(routine.key, routineCount());
            m_routines.append({&type, &routine});
        }
        addReaders(type);
    }
}

QSet<QString> CodeBase::subtypesOf(const QString& name) const {
    return reachableFrom(name, [&](const QString& each) { return m_subtypes.value(each); });
}

QSet<QString> CodeBase::supertypesOf(const QString& name) const {
    QSet<QString> all = reachableFrom(name, [&](const QString& each) {
        return m_types.contains(each) ? type(each)->supertypes : QStringList();
    });
    all.removeIf([&](const QString& each) { return !m_types.contains(each); });
    return all;
}

trace::Vocabulary CodeBase::vocabulary(const trace::Dialect& dialect) const {
    return {.methods = m_ids, .covered = {m_ids.begin(), m_ids.end()}, .dialect = dialect};
}

void CodeBase::addReaders(const TypeStructure& type) {
    for (const QString& symbol : type.reads) {
        m_readers[symbol].declarations.append(&type);
    }
    for (const Member& member : type.members) {
        for (const QString& symbol : member.reads) {
            m_readers[symbol].members.append({&type, &member});
        }
    }
    for (const Routine& routine : type.routines) {
        for (int node = 0; node < routine.nodes.size(); ++node) {
            for (const QString& symbol : routine.nodes[node].reads) {
                m_readers[symbol].nodes.append({idOf(routine.key), node});
            }
        }
    }
}

QString labelOf(const QString& key, const TypeStructure& owner) {
    return key.mid(owner.name.lastIndexOf('.') + 1).section('(', 0, 0);
}

} // namespace invar::suite
