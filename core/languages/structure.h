#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <optional>

/// The code of one commit, as test selection compares it. A symbol is any word by which one piece
/// of code depends on another without running it.
namespace invar::languages {

/// Code that looks members up by names that it works out reads this symbol.
inline constexpr QLatin1String anyMember("<members>");
/// Code that lists a folder, or asks whether a file is there.
inline constexpr QLatin1String anyFile("<files>");
/// Code that starts a process which the probe does not follow.
inline constexpr QLatin1String anyChange("<anything>");

struct FlowNode {
    /// A digest.
    QString code;
    QStringList reads;
    /// From the label of an edge, which may be that of an exception, to the index of a node.
    QMap<QString, int> next;
    /// If it runs, one of these lines is recorded. Zero if that is not so.
    int line = 0;
    int lastLine = 0;

    bool operator==(const FlowNode& other) const {
        return code == other.code && next == other.next;
    }
};

/// Code that the probe traces.
struct Routine {
    /// As in the outline.
    QString key;
    /// A digest of what counts for every call.
    QString head;
    /// The symbols of what it leaves behind for later calls, such as a static cache.
    QStringList writes;
    /// The first is the entry. Test code has only that one.
    QList<FlowNode> nodes;
    bool isInitializer = false;

    bool operator==(const Routine&) const = default;
};

struct Member {
    /// Equal for members of which one overrides the other.
    QString name;
    /// Without the code of its routine.
    QString digest;
    /// Code that was written before it was added can read only the first.
    QStringList symbols;
    QStringList reads;
    /// The key of its routine, if it has one.
    QString routine;
    bool isInherited = false;
    /// The runtime or a library may use it, though no code of the project names it.
    bool isImplicit = false;

    bool operator==(const Member&) const = default;
};

/// A class or a module.
struct TypeStructure {
    QString name;
    QStringList symbols;
    /// The end of its path.
    QString file;
    QStringList supertypes;
    /// A digest of all that is no member.
    QString declaration;
    QStringList reads;
    QList<Member> members;
    QList<Routine> routines;
    bool isTest = false;
    /// Loading it may change what lies outside it.
    bool hasEffects = false;

    bool operator==(const TypeStructure&) const = default;
};

/// Without its invocations.
struct DeclaredTest {
    QString id;
    QString owner;
};

struct Structure {
    QList<TypeStructure> types;
    /// Empty in a language whose tests are known only once they are loaded.
    std::optional<QList<DeclaredTest>> tests;

    static Structure fromJson(const QJsonObject& json);
};

} // namespace invar::languages
