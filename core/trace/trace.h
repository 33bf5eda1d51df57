#pragma once

#include "core/trace/children.h"
#include "core/trace/dialect.h"
#include "core/trace/trace_format.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <QVariant>

#include <functional>
#include <vector>

namespace invar::trace {

using format::Kind;

/// A method, numbered alike in both commits.
using MethodId = int;
inline constexpr MethodId noMethod = -1;

/// Where the value of a slot comes from.
struct SlotSource {
    /// Negative if this commit lacks the parameter.
    int recorded = -1;
    /// What it then gets. Invalid if that is not known.
    QVariant fallback;
};

/// Translates one commit's names into those that both commits share.
struct Vocabulary {
    QHash<QString, MethodId> methods;
    /// For a method whose parameters changed: the source of each common slot.
    QHash<MethodId, std::vector<SlotSource>> slotOrders;
    /// From a renamed type's old name to its new one.
    QHash<QString, QString> types;
    /// From `Type.field` to its common name, which is empty if the other commit lacks the field.
    QHash<QString, QString> fields;
    /// Types that the other commit lacks.
    QSet<QString> oneSidedTypes;
    /// The methods whose covered lines are kept for each test.
    QSet<MethodId> covered;
    /// For a stream that was written on an earlier commit, where the lines of a method are now.
    QHash<MethodId, QHash<int, int>> movedLines;
    /// Says which scopes count. Empty for all.
    std::function<bool(format::ScopeKind, const QString&)> wantsScope;
    /// Folders whose paths differ between the commits, and so must not show in values.
    QStringList privateFolders;
    Dialect dialect;
};

/// Also for an array of a renamed type.
inline QString withNewTypeName(const QString& type, const QHash<QString, QString>& renamed) {
    const QString element = type.left(type.indexOf('['));
    return renamed.contains(element) ? renamed[element] + type.mid(element.size()) : type;
}

struct Field {
    QString name;
    QString type;
    /// The name after a dot, kept here so that all masks share it.
    QString label;
    /// Stands for the field in paths and digests.
    quint64 step = 0;
    format::FieldRole role = format::FieldRole::Instance;
    bool isFinal = false;
    /// Both commits have it.
    bool isComparable = true;
};

struct Layout {
    int type = 0;
    std::vector<Field> fields;
};

struct Node {
    quint64 digest = 0;
    quint32 firstChild = 0;
    int childCount = 0;
    int type = 0;
    int size = 0;
    int rest = 0;
    Kind kind = Kind::Tuple;
    /// Something in it was too deep or too large to record.
    bool isTruncated = false;
};

struct CallRecord {
    MethodId method = noMethod;
    int exit = 0;
    int entryState = 0;
    int exitState = 0;
    /// Negative if there are none.
    int effects = -1;
};

struct StackRecord {
    int parent = -1;
    MethodId method = noMethod;
};

/// Methods are already translated to a MethodId. A missing caller is noMethod.
struct Tally {
    format::TallyKind kind{};
    int first = 0;
    int second = 0;
    qint64 count = 0;
};

struct Scope {
    format::ScopeKind kind{};
    QString name;
    std::vector<Tally> tallies;
};

struct Note {
    format::NoteKind kind{};
    QString subject;
    QString detail;
};

/// The content of one stream, without its scopes. See trace_format.h.
struct Trace {
    Dialect dialect;
    std::vector<QString> strings;
    std::vector<quint64> stringDigests;
    std::vector<Layout> layouts;
    std::vector<Node> nodes;
    Children children;
    std::vector<CallRecord> calls;
    std::vector<StackRecord> stacks;
    std::vector<Note> notes;
    /// Of all methods and scopes together.
    QSet<std::pair<MethodId, int>> linesRun;
};

} // namespace invar::trace
