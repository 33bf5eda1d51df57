#pragma once

#include "core/model/method.h"
#include "core/trace/call.h"

#include <QJsonObject>

namespace invar::languages {

/// A return or throw statement.
struct ExitStatement {
    int line = 0;
    int lastLine = 0;
    bool throws = false;
    /// It returns a constant that is written out.
    bool isLiteral = false;
    /// It returns what a call or an operator gives, and not just a name or a constant.
    bool computes = false;
    /// It throws within a `try`, and so may never leave the method.
    bool mayBeCaught = false;
    /// It throws within a `catch`.
    bool rethrows = false;
};

/// A call in a method's code.
struct CallSite {
    int line = 0;
    QString name;
    /// The methods that it may lead to, as indices into the outline.
    QList<int> targets;
};

/// A call of a method that is neither the project's nor the platform's.
struct ForeignCall {
    int line = 0;
    QString id;
};

/// A local variable that is assigned once, outside any loop, by operators on the receiver's fields,
/// parameters and constants. The method itself assigns to none of those.
struct Temporary {
    QString name;
    int line = 0;
    QString initializer;
    QStringList fields;
};

struct MethodOutline {
    enum class Kind { Method, Constructor, Initializer, Lambda };
    /// The language gives some methods a contract: `equals` and `hashCode`.
    enum class Role { Other, Equality, Hash };

    /// The public name.
    QString id;
    /// The name in traces. It survives edits elsewhere, which an anonymous class's id does not.
    QString key;
    QString owner;
    /// The class or module at the top of its file.
    QString unit;
    QString name;
    Kind kind = Kind::Method;
    Location location;
    trace::Signature signature;
    QList<ExitStatement> exits;
    QList<CallSite> calls;
    /// Empty for test code.
    QList<ForeignCall> foreignCalls;
    /// Those that have code, ascending.
    QList<int> lines;
    Role role = Role::Other;
    /// The indices of those that it compares with null.
    QList<int> nullCheckedParameters;
    QList<Temporary> temporaries;
    /// Its Javadoc or docstring.
    QString documentation;
    /// That of the project's methods that it overrides, the nearest first.
    QStringList inheritedDocumentation;
    /// The simple names of those that its signature tells of.
    QStringList declaredExceptions;

    /// Digests that ignore comments and layout: of all the code, of the body alone, and of each of
    /// its simple statements and conditions. The last two ignore the method's own names too.
    QString code;
    QString body;
    QStringList steps;
    /// A digest of the constants that the compiler copied in.
    QString constants;

    bool isTest = false;
    bool isPublic = false;
    bool isPrivate = false;
    /// Other code decides its signature: it overrides, is overridden, or is passed as a callback.
    bool isBound = false;
    /// It is declared to return any object, or a caller casts what it returns.
    bool hasLooseResult = false;
    /// It overrides a method of a library, whose documentation is not at hand.
    bool hasForeignContract = false;
    /// False for the initialiser of a class that has only constants.
    bool runs = true;

    /// `Cart.add`
    QString shortName() const;
    /// `add(String, int)`, or with the names of parameters that have no types.
    QString shortSignature() const;
    /// The first line of the statement that left at this line. Where there is none, zero for an
    /// exception that only passed through, and the line itself for a return.
    int exitLine(int line, bool threw) const;
};

struct FieldOutline {
    QString name;
    QString type;
    bool isInteger = false;
    bool isStatic = false;
    /// A digest of what the constructors or the class initialiser store in it.
    QString initialization;
};

struct TypeOutline {
    QString name;
    /// In the order of their declarations, and without constants.
    QList<FieldOutline> fields;
    QString file;
    bool isTest = false;
    // These three are empty for a Java test.
    QString documentation;
    /// By their simple names.
    QStringList annotations;
    /// The nearest first. What lies above a library's class is missing.
    QStringList supertypes;
};

/// A file that is no valid code, in a language whose other files run all the same.
struct UnparsedFile {
    Location location;
    QString cause;
    bool isTest = false;
};

/// The methods and types of one commit, source and tests alike.
struct Outline {
    std::vector<MethodOutline> methods;
    std::vector<TypeOutline> types;
    QList<UnparsedFile> unparsed;
    /// From the exceptions of the platform to their supertypes.
    QMap<QString, QStringList> platformExceptions;

    /// Null if there is none.
    const TypeOutline* findType(const QString& name) const;

    /// From the JSON that a probe writes.
    static Outline fromJson(const QJsonObject& json);
};

} // namespace invar::languages

template <>
struct invar::EnumNames<invar::languages::MethodOutline::Kind> {
    static constexpr std::array names{"method", "constructor", "initializer", "lambda"};
};

template <>
struct invar::EnumNames<invar::languages::MethodOutline::Role> {
    static constexpr std::array names{"other", "equality", "hash"};
};
