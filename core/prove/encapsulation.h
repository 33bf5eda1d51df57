#pragma once

#include "core/prove/linker.h"

namespace invar::prove {

/// What no code but a class's own can do to its objects. An object invariant can rest on no more.
struct Encapsulation {
    /// Only the class's methods write them, and only on `this`.
    QSet<const java::Declaration*> hidden;
    /// Those of them that only constructors write.
    QSet<const java::Declaration*> stable;
    /// Those of them that hold an array to which nothing else refers.
    QSet<const java::Declaration*> owned;
    /// Those of them whose array is always of the very type that they are declared with.
    QSet<const java::Declaration*> exact;
    /// The private methods that only the class calls, on `this`. They are proved within their
    /// callers, and all others by themselves.
    QSet<const Routine*> helpers;
    /// Other code may get hold of an object before its constructor ends.
    bool leaksWhileConstructed = false;

    static Encapsulation of(const Linker& linker);
};

} // namespace invar::prove
