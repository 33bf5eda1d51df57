#pragma once

#include "core/languages/java/bytecode.h"

namespace invar::prove {

/// What is known of a method of the JDK. None of these calls back into the project.
enum class Intrinsic : std::uint8_t {
    None,
    /// It changes nothing that is modelled, never throws, and never gives null.
    Total,
    /// It changes nothing that is modelled.
    Partial,
    Absolute,
    Minimum,
    Maximum,
    Compare,
    RequireNonNull,
    /// `Arrays.copyOf`, and `clone` of an array.
    Copy,
    Fill,
    ArrayCopy
};

Intrinsic intrinsicOf(const java::Instruction& call, const java::Bytecode& bytecode);

} // namespace invar::prove
