#pragma once

#include "core/languages/outline.h"

namespace invar::checks::threads {

/// What the Javadoc or an annotation of a class says of threads.
struct Claim {
    /// Qualified is all that speaks of threads without a plain yes or no.
    enum class Kind : std::uint8_t { Silent, Qualified, Safe, Unsafe };

    Kind kind = Kind::Silent;
    /// The sentence or the annotation.
    QString text;

    static Claim of(const languages::TypeOutline& type);
};

} // namespace invar::checks::threads
