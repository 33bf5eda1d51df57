#pragma once

#include "core/checks/threads/accesses.h"

#include <QSet>

namespace invar::checks::threads {

/// The least protection that some code has, on any way into it.
enum class Guard : std::uint8_t { SetUp, Lock, None };

struct GuardedAccess : FieldAccess {
    Guard guard = Guard::None;
};

struct InnerCall {
    const java::Routine* caller = nullptr;
    const java::Routine* callee = nullptr;
    bool isLocked = false;
};

/// How the methods of a class, with those that it inherits, share its fields. It points into the
/// bytecode.
struct Sharing {
    QList<const java::Declaration*> fields;
    /// They hold only objects that guard themselves, so no change to those is among the accesses.
    QSet<const java::Declaration*> concurrentFields;
    /// Those that can run.
    QList<const java::Routine*> routines;
    QSet<const java::Routine*> lockers;
    QList<InnerCall> calls;
    QList<GuardedAccess> accesses;

    static Sharing of(const java::CompiledClass& type, const java::Bytecode& bytecode);

    /// The accesses without a lock to what changes after construction. Writes come first.
    QList<GuardedAccess> unguarded() const;
};

} // namespace invar::checks::threads

template <>
struct invar::EnumNames<invar::checks::threads::Guard> {
    static constexpr std::array names{"set-up", "locked", "unguarded"};
};
