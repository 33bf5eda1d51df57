#pragma once

#include "core/prove/platform.h"

#include <QSet>

namespace invar::prove {

using java::Access;
using java::Instruction;
using java::Opcode;
using java::Routine;

/// One field of all objects, or the elements of all arrays of one kind.
struct Place {
    /// Null for elements.
    const java::Declaration* field = nullptr;
    /// As java::kindOfType gives it. Arrays of booleans count as arrays of bytes.
    char kind = 0;

    static Place ofField(const java::Declaration& field);
    static Place ofElements(char kind);

    auto operator<=>(const Place&) const = default;
};

/// What some code may write.
struct Effects {
    QSet<const java::Declaration*> fields;
    QSet<char> elements;
    /// It calls code that is not followed, which may do anything.
    bool isUnknown = false;

    bool covers(const Place& place) const;
};

/// How a call is modelled. With neither a routine nor an intrinsic, it is unknown.
struct Target {
    const Routine* routine = nullptr;
    Intrinsic intrinsic = Intrinsic::None;
    /// A subclass that is not in the source could put other code in its place.
    bool mayBeOverridden = false;
};

/// Decides which calls are followed when one class is proved: all to its own methods, and those to
/// small methods of the project that are not recursive.
class Linker {
public:
    Linker(const java::Bytecode& bytecode, const java::CompiledClass& subject)
        : m_bytecode(bytecode), m_subject(subject) {}

    const java::Bytecode& bytecode() const { return m_bytecode; }
    const java::CompiledClass& subject() const { return m_subject; }

    const Target& targetOf(const Instruction& call) const;
    /// With itself, all that it leads to through calls that are followed.
    QSet<const Routine*> reachOf(const Routine& routine) const;
    bool isRecursive(const Routine& routine) const;
    /// Of the instructions from the first to the last, and all that they call.
    Effects effectsOf(const Routine& routine, int first, int last) const;
    Effects effectsOf(const Routine& routine) const;

private:
    Target boundTarget(const Instruction& call) const;
    bool isOverridden(const Instruction& call, const Routine& routine) const;
    bool isSmallAndFinite(const Routine& routine) const;
    QSet<const Routine*> calleesOf(const Routine& routine, int first, int last) const;
    void addEffect(const Instruction& instruction, Effects& effects) const;

    const java::Bytecode& m_bytecode;
    const java::CompiledClass& m_subject;
    mutable std::map<const Instruction*, Target> m_targets;
};

} // namespace invar::prove
