#pragma once

#include "core/languages/structure.h"
#include "core/trace/trace.h"

namespace invar::suite {

using languages::Member;
using languages::Routine;
using languages::TypeStructure;
/// An index among the routines of one commit.
using RoutineId = trace::MethodId;

/// The structure of one commit, with what inherits from what and who reads which symbol.
class CodeBase {
public:
    struct Readers {
        /// Each with the index of its node.
        QList<std::pair<RoutineId, int>> nodes;
        QList<std::pair<const TypeStructure*, const Member*>> members;
        QList<const TypeStructure*> declarations;
    };

    explicit CodeBase(languages::Structure structure);
    CodeBase(const CodeBase&) = delete;
    CodeBase& operator=(const CodeBase&) = delete;

    const languages::Structure& structure() const { return m_structure; }
    /// Null if there is none.
    const TypeStructure* type(const QString& name) const { return m_types.value(name); }
    /// These two have the type itself too, and only those of the project.
    QSet<QString> subtypesOf(const QString& name) const;
    QSet<QString> supertypesOf(const QString& name) const;

    int routineCount() const { return static_cast<int>(m_routines.size()); }
    /// trace::noMethod if there is none.
    RoutineId idOf(const QString& key) const { return m_ids.value(key, trace::noMethod); }
    const Routine& routine(RoutineId id) const { return *m_routines[id].second; }
    const TypeStructure& ownerOf(RoutineId id) const { return *m_routines[id].first; }
    Readers readersOf(const QString& symbol) const { return m_readers.value(symbol); }

    /// It numbers the methods of a recording as the routines are, and keeps all their lines.
    trace::Vocabulary vocabulary(const trace::Dialect& dialect) const;

private:
    void addReaders(const TypeStructure& type);

    const languages::Structure m_structure;
    QHash<QString, const TypeStructure*> m_types;
    QHash<QString, QStringList> m_subtypes;
    QList<std::pair<const TypeStructure*, const Routine*>> m_routines;
    QHash<QString, RoutineId> m_ids;
    QHash<QString, Readers> m_readers;
};

/// `Cart.add` for the key of a routine, and `Cart` for a type.
QString labelOf(const QString& key, const TypeStructure& owner);

} // namespace invar::suite
