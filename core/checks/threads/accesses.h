#pragma once

#include "core/languages/java/bytecode.h"

namespace invar::checks::threads {

struct FieldAccess {
    /// A change is one to the array or the collection that the field holds.
    enum class Kind : std::uint8_t { Read, Write, Increment, Change };

    const java::Declaration* field = nullptr;
    const java::Routine* routine = nullptr;
    Kind kind = Kind::Read;
    int instruction = 0;
    /// Of a write: what it stores is surely an object that guards itself.
    bool storesConcurrentObject = false;

    int line() const { return routine->code[instruction].line; }
};

/// But for those to an object that the routine has just made, which no other thread has yet.
QList<FieldAccess> accessesIn(const java::Routine& routine, const java::Bytecode& bytecode);

/// Threads may share an object of this class of the JDK, though it changes.
bool isConcurrentType(const QString& name);

} // namespace invar::checks::threads

template <>
struct invar::EnumNames<invar::checks::threads::FieldAccess::Kind> {
    static constexpr std::array names{"read", "write", "increment", "change"};
};
