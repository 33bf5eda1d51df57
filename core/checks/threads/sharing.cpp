#include "core/checks/threads/sharing.h"

#include "core/checks/threads/locks.h"

namespace invar::checks::threads {
namespace {

using java::Access;
using java::Routine;
using Kind = FieldAccess::Kind;

bool setsUp(const Routine& routine) {
    return routine.name.startsWith('<') || routine.name == "readObject";
}

/// The compiler names a lambda after the routine that makes it.
bool makesLambda(const Routine& maker, const Routine& lambda) {
    static const QHash<QString, QString> names{{"<init>", "new"}, {"<clinit>", "static"}};
    return lambda.owner == maker.owner
           && lambda.name.startsWith("lambda$" + names.value(maker.name, maker.name) + '$');
}

class SharingFinder {
public:
    SharingFinder(const java::CompiledClass& type, const java::Bytecode& bytecode)
        : m_type(type), m_bytecode(bytecode) {
        for (const auto* each = &type; each != nullptr;
             each = bytecode.findClass(each->superclass)) {
            addMembers(*each);
        }
    }

    Sharing run() {
        for (const Routine* routine : std::as_const(m_all)) {
            addCalls(*routine);
        }
        for (const Routine* routine : std::as_const(m_all)) {
            if (isEntry(*routine)) {
                enter(routine, setsUp(*routine) ? Guard::SetUp : Guard::None);
            }
        }
        for (const Routine* routine : std::as_const(m_all)) {
            if (m_guards.contains(routine)) {
                addRoutine(*routine);
            }
        }
        m_sharing.calls.removeIf(
            [&](const InnerCall& call) { return !m_guards.contains(call.caller); });
        findConcurrentFields();
        return m_sharing;
    }

private:
    void addMembers(const java::CompiledClass& type) {
        m_owners.append(type.name);
        for (const java::Declaration& field : type.fields) {
            if (!field.is(Access::Synthetic)) {
                m_sharing.fields.append(&field);
            }
        }
        for (const Routine& routine : type.routines) {
            m_all.append(&routine);
            m_locked.insert(&routine, lockedInstructions(routine));
        }
    }

    /// What a virtual call of it runs on an object of this class.
    const Routine* overrideOf(const QString& name, const QString& descriptor) const {
        return m_bytecode.findRoutine(
            {.owner = m_type.name, .name = name, .descriptor = descriptor});
    }

    void addCalls(const Routine& routine) {
        const QList<bool> locked = m_locked[&routine];
        for (qsizetype index = 0; index < routine.code.size(); ++index) {
            const java::Instruction& call = routine.code[index];
            if (!call.isCall() || !m_owners.contains(call.owner)) {
                continue;
            }
            const Routine* callee = call.op == java::Opcode::CallVirtual
                                        ? overrideOf(call.name, call.descriptor)
                                        : m_bytecode.findRoutine(call);
            if (callee != nullptr && callee != &routine) {
                m_sharing.calls.append({&routine, callee, locked[index]});
            }
        }
        // A lambda may run within the routine, or within one that it is handed to.
        const bool mayLock =
            locked.contains(true)
            || std::ranges::any_of(m_sharing.calls, [&](const InnerCall& call) {
                   return call.caller == &routine && m_locked[call.callee].contains(true);
               });
        for (const Routine* other : std::as_const(m_all)) {
            if (other->is(Access::Synthetic) && makesLambda(routine, *other)) {
                m_sharing.calls.append({&routine, other, mayLock});
            }
        }
    }

    /// One that is not public is taken to be a helper, if the class calls it.
    bool isEntry(const Routine& routine) const {
        if (setsUp(routine)) {
            return true;
        }
        const bool isHelper =
            !routine.is(Access::Public)
            && std::ranges::count(m_sharing.calls, &routine, &InnerCall::callee) > 0;
        return !routine.is(Access::Private) && !routine.is(Access::Synthetic) && !isHelper
               && overrideOf(routine.name, routine.descriptor) == &routine;
    }

    void enter(const Routine* routine, Guard guard) {
        guard = setsUp(*routine) ? Guard::SetUp : guard;
        if (m_guards.contains(routine) && m_guards[routine] >= guard) {
            return;
        }
        m_guards[routine] = guard;
        for (const InnerCall& call : std::as_const(m_sharing.calls)) {
            if (call.caller == routine) {
                enter(call.callee, call.isLocked ? std::min(guard, Guard::Lock) : guard);
            }
        }
    }

    void addRoutine(const Routine& routine) {
        const QList<bool> locked = m_locked[&routine];
        m_sharing.routines.append(&routine);
        if (locked.contains(true)) {
            m_sharing.lockers.insert(&routine);
        }
        for (const FieldAccess& access : accessesIn(routine, m_bytecode)) {
            // Two threads may each be in a constructor.
            const bool isShared = routine.isConstructor() && access.field->is(Access::Static);
            const Guard guard = isShared ? Guard::None : m_guards[&routine];
            if (m_sharing.fields.contains(access.field)) {
                m_sharing.accesses.append(
                    {access, locked[access.instruction] ? std::min(guard, Guard::Lock) : guard});
            }
        }
    }

    void findConcurrentFields() {
        for (const java::Declaration* field : std::as_const(m_sharing.fields)) {
            QList<GuardedAccess> writes = m_sharing.accesses;
            writes.removeIf([&](const GuardedAccess& each) {
                return each.field != field || each.kind != Kind::Write;
            });
            if (isConcurrentType(java::classOfType(field->descriptor))
                || (!writes.isEmpty()
                    && std::ranges::all_of(writes, &FieldAccess::storesConcurrentObject))) {
                m_sharing.concurrentFields.insert(field);
            }
        }
        for (GuardedAccess& access : m_sharing.accesses) {
            if (access.kind == Kind::Change && m_sharing.concurrentFields.contains(access.field)) {
                access.kind = Kind::Read;
            }
        }
    }

    const java::CompiledClass& m_type;
    const java::Bytecode& m_bytecode;
    QStringList m_owners;
    QList<const Routine*> m_all;
    QHash<const Routine*, QList<bool>> m_locked;
    QHash<const Routine*, Guard> m_guards;
    Sharing m_sharing;
};

} // namespace

Sharing Sharing::of(const java::CompiledClass& type, const java::Bytecode& bytecode) {
    return SharingFinder(type, bytecode).run();
}

QList<GuardedAccess> Sharing::unguarded() const {
    QSet<const java::Declaration*> changing;
    for (const GuardedAccess& access : accesses) {
        if (access.kind != Kind::Read && access.guard != Guard::SetUp) {
            changing.insert(access.field);
        }
    }
    QList<GuardedAccess> found = accesses;
    found.removeIf([&](const GuardedAccess& access) {
        const bool isAtomic = access.field->is(Access::Volatile) && access.kind <= Kind::Write;
        return access.guard != Guard::None || isAtomic || !changing.contains(access.field);
    });
    std::ranges::stable_partition(
        found, [](const GuardedAccess& access) { return access.kind != Kind::Read; });
    return found;
}

} // namespace invar::checks::threads
