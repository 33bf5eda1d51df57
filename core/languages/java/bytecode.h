#pragma once

#include "core/model/enums.h"

#include <QJsonObject>
#include <QStringList>

#include <map>
#include <optional>

/// Class files as plain data. Locals and the places of the operand stack are all registers. Types
/// and descriptors are the JVM's, and classes go by their binary names.
namespace invar::java {

enum class Opcode : std::uint8_t {
    Unsupported,
    /// Each input goes to its output, all at once.
    Move,
    /// A number, or null.
    Constant,
    /// A string or a class.
    Literal,
    /// It makes, compares or converts real numbers.
    Opaque,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Negate,
    ShiftLeft,
    ShiftRight,
    ShiftUnsigned,
    And,
    Or,
    Xor,
    Increment,
    Convert,
    Compare,
    /// Its name is the operator. A single input is compared with zero or null.
    If,
    Goto,
    /// Its last target is the default.
    Switch,
    Return,
    Throw,
    GetStatic,
    PutStatic,
    GetField,
    PutField,
    Load,
    Store,
    Length,
    New,
    NewArray,
    Cast,
    InstanceOf,
    Lock,
    Unlock,
    CallStatic,
    CallSpecial,
    CallVirtual
};

struct Instruction {
    Opcode op = Opcode::Unsupported;
    int line = 0;
    QList<int> inputs;
    QList<int> outputs;
    /// Of the result, or of the element of an array. `L` stands for any reference.
    char type = 0;
    qint64 number = 0;
    QList<int> targets;
    QList<int> keys;
    QString owner;
    QString name;
    QString descriptor;

    bool isCall() const { return op >= Opcode::CallStatic; }
    bool fallsThrough() const {
        return op != Opcode::Unsupported && (op < Opcode::Goto || op > Opcode::Throw);
    }
};

enum class Access : std::uint16_t {
    Public = 0x1,
    Private = 0x2,
    Protected = 0x4,
    Static = 0x8,
    Final = 0x10,
    Synchronized = 0x20,
    Volatile = 0x40,
    Interface = 0x200,
    Abstract = 0x400,
    Synthetic = 0x1000
};

struct Declaration {
    QString owner;
    QString name;
    QString descriptor;
    int access = 0;

    bool is(Access flag) const { return (access & static_cast<int>(flag)) != 0; }
};

struct Handler {
    int start = 0;
    /// The first instruction that it does not cover.
    int end = 0;
    int target = 0;
    /// Empty if it takes any exception.
    QString type;
};

struct Routine : Declaration {
    /// As the outline has it.
    QString id;
    /// The register with this number is the first of the stack, and gets a caught exception.
    int locals = 0;
    int registers = 0;
    QList<Instruction> code;
    QList<Handler> handlers;

    bool isConstructor() const { return name == "<init>"; }
    /// The descriptors of the receiver, if it has one, and the parameters.
    QStringList inputTypes() const;
    QList<int> inputRegisters() const;
};

struct CompiledClass : Declaration {
    QString superclass;
    QStringList interfaces;
    QList<Declaration> fields;
    QList<Routine> routines;
    /// The names of the methods that its lambdas and method references stand for.
    QStringList handles;
};

class Bytecode {
public:
    static Bytecode fromJson(const QJsonObject& json);

    const std::map<QString, CompiledClass>& classes() const { return m_classes; }
    // These are null for what is not the project's. Members are looked for in superclasses too.
    const CompiledClass* findClass(const QString& name) const;
    const Declaration* findField(const QString& owner, const QString& name) const;
    const Routine* findRoutine(const Instruction& call) const;
    /// Empty if that depends on a class that is neither the project's nor the JDK's.
    std::optional<bool> isA(const QString& name, const QString& supertype) const;

private:
    std::map<QString, CompiledClass> m_classes;
    QHash<QString, QStringList> m_platform;
};

QStringList parameterTypesIn(const QString& descriptor);
QString resultTypeIn(const QString& descriptor);
/// The first letter of a descriptor, and `L` for an array too.
char kindOfType(const QString& descriptor);
/// Empty unless the descriptor is that of a class.
QString classOfType(const QString& descriptor);

} // namespace invar::java

template <>
struct invar::EnumNames<invar::java::Opcode> {
    static constexpr std::array names{
        "unsupported", "move",       "constant",    "literal",        "opaque",
        "add",         "subtract",   "multiply",    "divide",         "remainder",
        "negate",      "shift-left", "shift-right", "shift-unsigned", "and",
        "or",          "xor",        "increment",   "convert",        "compare",
        "if",          "goto",       "switch",      "return",         "throw",
        "get-static",  "put-static", "get-field",   "put-field",      "load",
        "store",       "length",     "new",         "new-array",      "cast",
        "instance-of", "lock",       "unlock",      "call-static",    "call-special",
        "call-virtual"};
};
