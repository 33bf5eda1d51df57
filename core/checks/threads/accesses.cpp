#include "core/checks/threads/accesses.h"

#include "core/languages/java/origins.h"

#include <QRegularExpression>

namespace invar::checks::threads {
namespace {

using java::Instruction;
using java::Opcode;

/// Nothing is known of what the methods of other classes than the JDK's do.
bool changesInput(const Instruction& instruction, int position) {
    static const QRegularExpression holders(
        R"(^java\.(util\.[A-Z]|lang\.StringBuilder|nio\.\w*Buffer|security\.MessageDigest))");
    static const QRegularExpression changers(
        "^(add|append|clear|compute|delete|digest|flip|insert|merge|offer|poll|pop|push|put|remove|"
        "replace|reset|retain|set|sort|update)([A-Z]|$)");
    if (instruction.op == Opcode::CallStatic) {
        const bool isInPlace =
            instruction.owner.startsWith("java.util.")
            && QStringList{"fill", "sort", "shuffle", "reverse"}.contains(instruction.name);
        return instruction.name == "arraycopy" ? position == 2 : isInPlace && position == 0;
    }
    // A date format keeps its work in its fields.
    const bool formats =
        instruction.owner.startsWith("java.text.") && instruction.owner.endsWith("DateFormat");
    const bool changes = instruction.isCall() && instruction.owner.contains(holders)
                         && instruction.name.contains(changers);
    return position == 0 && (instruction.op == Opcode::Store || formats || changes);
}

bool makesConcurrentObject(const Instruction& instruction) {
    const bool isMaker = instruction.op == Opcode::New || instruction.op == Opcode::CallStatic;
    const bool wraps =
        instruction.owner == "java.util.Collections"
        && (instruction.name.startsWith("synchronized") || instruction.name == "newSetFromMap");
    return isMaker && (wraps || isConcurrentType(instruction.owner));
}

class AccessFinder {
public:
    explicit AccessFinder(const java::Routine& routine) : m_routine(routine), m_origins(routine) {}

    bool isOnFreshObject(int index) const {
        const Opcode op = m_routine.code[index].op;
        return (op == Opcode::GetField || op == Opcode::PutField)
               && comesFrom({index, 0}, [](const Instruction& maker) {
                      return maker.op == Opcode::New || maker.name == "clone";
                  });
    }

    FieldAccess reading(const java::Declaration& field, int index) const {
        const bool changes = std::ranges::any_of(m_origins.usesOf(index), [&](const auto& use) {
            return changesInput(m_routine.code[use.instruction], use.position);
        });
        return {&field, &m_routine, changes ? FieldAccess::Kind::Change : FieldAccess::Kind::Read,
                index};
    }

    FieldAccess writing(const java::Declaration& field, int index) const {
        const java::Origins::Use value{index, m_routine.code[index].op == Opcode::PutField ? 1 : 0};
        const bool isSum = comesFrom(value, [](const Instruction& maker) {
            return maker.op == Opcode::Add || maker.op == Opcode::Subtract;
        });
        const auto readsIt = [&](const Instruction& maker) { return maker.name == field.name; };
        const bool increments = isSum && comesFrom({*m_origins.of(value).begin(), 0}, readsIt);
        return {&field, &m_routine,
                increments ? FieldAccess::Kind::Increment : FieldAccess::Kind::Write, index,
                comesFrom(value, makesConcurrentObject)};
    }

private:
    bool comesFrom(const java::Origins::Use& use,
                   const std::function<bool(const Instruction&)>& test) const {
        const QSet<int> origins = m_origins.of(use);
        return !origins.isEmpty() && std::ranges::all_of(origins, [&](int origin) {
            return origin >= 0 && test(m_routine.code[origin]);
        });
    }

    const java::Routine& m_routine;
    java::Origins m_origins;
};

} // namespace

QList<FieldAccess> accessesIn(const java::Routine& routine, const java::Bytecode& bytecode) {
    const AccessFinder finder(routine);
    QList<FieldAccess> accesses;
    for (int index = 0; index < routine.code.size(); ++index) {
        const Instruction& instruction = routine.code[index];
        const bool reads =
            instruction.op == Opcode::GetField || instruction.op == Opcode::GetStatic;
        const bool writes =
            instruction.op == Opcode::PutField || instruction.op == Opcode::PutStatic;
        const java::Declaration* field =
            reads || writes ? bytecode.findField(instruction.owner, instruction.name) : nullptr;
        if (field != nullptr && !finder.isOnFreshObject(index)) {
            accesses.append(reads ? finder.reading(*field, index) : finder.writing(*field, index));
        }
    }
    return accesses;
}

bool isConcurrentType(const QString& name) {
    static const QRegularExpression concurrent(
        R"(^java\.(util\.(concurrent\..*|Hashtable|Properties|Random|Stack|Timer|Vector)|lang\.(StringBuffer|\w*ThreadLocal))$)");
    return name.contains(concurrent);
}

} // namespace invar::checks::threads
