#pragma once

#include "core/infer/formula/expression.h"
#include "core/languages/outline.h"

namespace invar::prove {

/// An invariant of the class that is being proved.
struct Claim {
    infer::Expression formula;
    const trace::SampleTable* table = nullptr;
    PointKind point = PointKind::Object;
    /// Null for an object invariant.
    const languages::MethodOutline* method = nullptr;
    /// Of one return or throw, and else zero.
    int line = 0;

    QString text() const;
    /// Whether a proof may assume it: on entry, it bounds a parameter or says that one is not null.
    /// That a parameter has one of a few values would make nearly anything provable.
    bool isAssumable() const;
};

} // namespace invar::prove
