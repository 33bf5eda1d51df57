#include "core/prove/encapsulation.h"

#include "core/languages/java/origins.h"

#include <set>

namespace invar::prove {
namespace {

using java::Declaration;
using java::Origins;

struct Mention {
    const Routine* routine = nullptr;
    int index = 0;

    const Instruction& instruction() const { return routine->code[index]; }
};

class EscapeAnalysis {
public:
    explicit EscapeAnalysis(const Linker& linker) : m_linker(linker), m_class(linker.subject()) {
        for (const auto& [name, type] : linker.bytecode().classes()) {
            for (const Routine& routine : type.routines) {
                noteMentions(routine);
            }
            if (name.section('$', 0, 0) == m_class.name.section('$', 0, 0)) {
                m_handles += type.handles;
            }
        }
    }

    Encapsulation run() {
        for (const Routine& routine : m_class.routines) {
            if (isHelper(routine)) {
                m_found.helpers.insert(&routine);
            }
            m_found.leaksWhileConstructed |= routine.isConstructor() && leaks(routine, 0);
        }
        for (const Declaration& field : m_class.fields) {
            judge(field);
        }
        return m_found;
    }

private:
    void noteMentions(const Routine& routine) {
        for (int index = 0; index < routine.code.size(); ++index) {
            const Instruction& each = routine.code[index];
            if (each.isCall()) {
                m_calls[m_linker.bytecode().findRoutine(each)].append({&routine, index});
            } else if (each.op == Opcode::GetField || each.op == Opcode::PutField) {
                (each.op == Opcode::GetField ? m_reads : m_writes)[fieldOf(each)].append(
                    {&routine, index});
            }
        }
    }

    const Declaration* fieldOf(const Instruction& access) const {
        return m_linker.bytecode().findField(access.owner, access.name);
    }

    const Origins& originsIn(const Routine& routine) {
        return m_origins.try_emplace(&routine, routine).first->second;
    }

    bool isOnThis(const Mention& mention) {
        return mention.routine->owner == m_class.name
               && originsIn(*mention.routine).isOnThis(mention.index);
    }

    bool isHelper(const Routine& routine) {
        const auto isFromWithin = [&](const Mention& call) {
            return routine.is(Access::Static) ? call.routine->owner == m_class.name
                                              : isOnThis(call);
        };
        return routine.is(Access::Private) && !routine.isConstructor()
               && !m_handles.contains(routine.name) && !m_calls[&routine].isEmpty()
               && std::ranges::all_of(m_calls[&routine], isFromWithin)
               && !m_linker.isRecursive(routine);
    }

    /// Whether anything but its fields is made of an input.
    bool leaks(const Routine& routine, int input) {
        if (!m_followed.insert({&routine, input}).second) {
            return false;
        }
        const auto letsItOut = [&](const Origins::Use& use) {
            const Instruction& user = routine.code[use.instruction];
            if (!user.isCall()) {
                return user.op != Opcode::If && user.op != Opcode::GetField
                       && (user.op != Opcode::PutField || use.position != 0);
            }
            const Target& target = m_linker.targetOf(user);
            if (target.routine != nullptr) {
                return m_linker.isRecursive(*target.routine)
                       || leaks(*target.routine, use.position);
            }
            return target.intrinsic != Intrinsic::Total || user.op == Opcode::CallStatic
                   || use.position != 0;
        };
        return std::ranges::any_of(originsIn(routine).usesOf(Origins::ofInput(input)), letsItOut);
    }

    void judge(const Declaration& field) {
        const auto isOwnWrite = [this](const Mention& write) { return isOnThis(write); };
        const bool isOpen =
            field.is(Access::Public) || (field.is(Access::Protected) && !m_class.is(Access::Final));
        if (field.is(Access::Static) || (isOpen && !field.is(Access::Final))
            || !std::ranges::all_of(m_writes[&field], isOwnWrite)) {
            return;
        }
        m_found.hidden.insert(&field);
        if (std::ranges::all_of(m_writes[&field], &Routine::isConstructor, &Mention::routine)) {
            m_found.stable.insert(&field);
        }
        if (!isOpen && field.descriptor.startsWith('[') && isOwned(field)) {
            m_found.owned.insert(&field);
            if (std::ranges::all_of(m_writes[&field],
                                    [&](const Mention& write) { return keepsItsType(write); })) {
                m_found.exact.insert(&field);
            }
        }
    }

    bool isOwned(const Declaration& field) {
        const auto storesItsOwn = [&](const Mention& write) {
            return std::ranges::all_of(valuesOf(write), [&](const Mention& source) {
                return source.index >= 0 && isNewOrNull(source.instruction())
                       && stays(*source.routine, source.index, true, &field);
            });
        };
        const auto isKeptIn = [&](const Mention& read) {
            return stays(*read.routine, read.index, isOnThis(read), nullptr);
        };
        // A clone would share the array.
        return !m_linker.bytecode().isA(m_class.name, "java.lang.Cloneable").value_or(true)
               && std::ranges::all_of(m_writes[&field], storesItsOwn)
               && std::ranges::all_of(m_reads[&field], isKeptIn);
    }

    QList<Mention> valuesOf(const Mention& user, int position = 1) {
        QList<Mention> sources;
        for (const int origin : originsIn(*user.routine).of({user.index, position})) {
            sources.append({user.routine, origin});
        }
        return sources;
    }

    bool isNewOrNull(const Instruction& source) const {
        return source.op == Opcode::Constant || source.op == Opcode::NewArray
               || (source.isCall() && m_linker.targetOf(source).intrinsic == Intrinsic::Copy);
    }

    bool keepsItsType(const Mention& write) {
        const auto readsTheField = [&](const Mention& source) {
            return source.index >= 0 && source.instruction().op == Opcode::GetField
                   && fieldOf(source.instruction()) == fieldOf(write.instruction());
        };
        return std::ranges::all_of(valuesOf(write), [&](const Mention& source) {
            const Instruction& maker = source.instruction();
            if (maker.isCall()) {
                return std::ranges::all_of(valuesOf(source, 0), readsTheField);
            }
            return maker.op == Opcode::Constant
                   || maker.descriptor == write.instruction().descriptor;
        });
    }

    /// Whether an array is only indexed, and stored nowhere but in that field of `this`.
    bool stays(const Routine& routine, int origin, bool mayWrite, const Declaration* home) {
        return std::ranges::all_of(originsIn(routine).usesOf(origin), [&](const Origins::Use& use) {
            const Instruction& user = routine.code[use.instruction];
            switch (user.op) {
            case Opcode::Load:
            case Opcode::Length:
            case Opcode::If:
                return true;
            case Opcode::Store:
                return use.position == 0 && mayWrite;
            case Opcode::PutField:
                return home != nullptr && fieldOf(user) == home;
            default:
                return user.isCall() && staysInCall(user, use.position, mayWrite);
            }
        });
    }

    bool staysInCall(const Instruction& call, int position, bool mayWrite) {
        const Target& target = m_linker.targetOf(call);
        switch (target.intrinsic) {
        case Intrinsic::Copy:
        case Intrinsic::Partial:
            return true;
        case Intrinsic::Fill:
            return position == 0 && mayWrite;
        case Intrinsic::ArrayCopy:
            return position == 0 || mayWrite;
        default:
            return m_found.helpers.contains(target.routine)
                   && stays(*target.routine, Origins::ofInput(position), mayWrite, nullptr);
        }
    }

    const Linker& m_linker;
    const java::CompiledClass& m_class;
    QStringList m_handles;
    std::map<const Routine*, QList<Mention>> m_calls;
    std::map<const Declaration*, QList<Mention>> m_reads;
    std::map<const Declaration*, QList<Mention>> m_writes;
    std::map<const Routine*, Origins> m_origins;
    std::set<std::pair<const Routine*, int>> m_followed;
    Encapsulation m_found;
};

} // namespace

Encapsulation Encapsulation::of(const Linker& linker) {
    return EscapeAnalysis(linker).run();
}

} // namespace invar::prove
