#pragma once

#include "core/prove/claim.h"
#include "core/prove/theory.h"

namespace invar::prove {

/// The values that a claim speaks of.
struct Scene {
    const Linker* linker = nullptr;
    /// Null for an object invariant.
    const Routine* routine = nullptr;
    /// The receiver, if there is one, and the arguments.
    std::vector<expr> inputs;
    Heap onEntry;
    Heap onExit;
    /// The second is null unless the call threw. Both are missing on entry.
    std::optional<expr> result;
    std::optional<expr> exception;
};

/// Where a variable's name leads: `size(this.items)` and `this.items[]` both lead to the array.
struct Destination {
    expr value;
    QString descriptor;
    /// No reference on the way is null.
    expr exists;
};

/// Throws NotModelled for a name that is more than a chain of fields.
Destination follow(const trace::Variable& variable, const Claim& claim, const Scene& scene,
                   const Heap& heap);

} // namespace invar::prove
