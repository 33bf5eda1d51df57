#pragma once

#include "core/languages/trial.h"

namespace invar::languages {

/// A place that needs a value: a parameter, a field, an element, what a stand-in gives.
struct Slot {
    enum class Passing : std::uint8_t { Position, Either, Keyword, Rest, Keywords };

    /// For a member, how it is reached: `.name`, `()`, `('key')`, `['key']`, `[]` for any element
    /// or value, `[0]` for one of a tuple, `{}` for a key.
    QString name;
    QList<Slot> members;
    /// Where variables have types.
    QString type;

    // Where they have none. Kinds are named as in generate/kinds.h.
    /// What the code does with the value.
    QStringList uses;
    /// The kinds that annotations or assignments name.
    QStringList declared;
    /// The kinds that allow all its uses.
    QStringList possible;
    /// The kinds that the code asks for, as with `isinstance` or `is None`.
    QStringList tested;
    /// The project's classes that it is declared or tested to be of, or is named after.
    QStringList classes;
    /// Values that it is known to take.
    QList<Term> examples;
    /// Values that would allow all its uses.
    QList<Term> guesses;
    Passing passing = Passing::Position;
    bool isOptional = false;

    const Slot* member(const QString& key) const;
};

/// Something that can be called.
struct Operation {
    enum class Kind : std::uint8_t { Function, Method, Constructor };

    /// As the outline has it, if that has it.
    QString id;
    QString name;
    QString owner;
    Kind kind = Kind::Function;
    /// A method's receiver comes first, unless the method only sets up that of the subject.
    QList<Slot> inputs;
    /// Empty if it gives nothing, or nothing to go on with.
    QString result;
    bool isPublic = true;
    /// It is not the project's.
    bool isPlatform = false;
};

struct Type {
    /// The kind of term that writes one out. Null for a type that only calls and constants give.
    Term::Kind form = Term::Kind::Null;
    QString name;
    /// Of a number. Zero for any size.
    int bits = 0;
    bool isPrimitive = false;
    /// With itself.
    QStringList supertypes;
    QList<Term> constants;
};

/// The ways into some changed code, as its executor finds them on one side.
struct Surface {
    /// Where the subject is one function, that comes first.
    QList<Operation> operations;
    QList<Type> types;
    /// The types that the edited methods test for or cast to.
    QStringList mentioned;
    /// The types of the edited methods' objects, with all their supertypes.
    QStringList editedTypes;
    QList<Slot> globals;
    /// The real functions and constants that the subject uses, and that stand-ins could play.
    QList<Slot> replacements;
    /// Of the changed lines, of the edited methods, and of the code around them.
    QList<Term> changedLiterals;
    QList<Term> nearLiterals;
    QList<Term> farLiterals;
    /// The names in the changed lines and the conditions around them, and where those come from.
    QStringList decidingNames;
    /// One word for each way in which the subject asks what kind of value it has.
    QStringList guards;
    /// Some of what the subject imports is played by stand-ins.
    bool lacksImports = false;
    /// Why nothing can be called. Empty if all is well.
    QString obstacle;

    /// Null if there is none.
    const Operation* operation(const QString& id) const;
    /// With the factories, of any of these types.
    QList<const Operation*> constructorsOf(const QStringList& names) const;

    static Surface fromJson(const QJsonObject& json);
};

} // namespace invar::languages

template <>
struct invar::EnumNames<invar::languages::Slot::Passing> {
    static constexpr std::array names{"position", "either", "keyword", "rest", "keywords"};
};

template <>
struct invar::EnumNames<invar::languages::Operation::Kind> {
    static constexpr std::array names{"function", "method", "constructor"};
};
