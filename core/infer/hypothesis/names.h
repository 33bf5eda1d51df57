#pragma once

#include "core/infer/formula/expression.h"
#include "core/infer/hypothesis/syntax.h"

namespace invar::infer {

/// A name can stand for several variables, such as a string's text and the string as an object.
/// The plainest is first.
using Meanings = std::vector<Expression>;

/// The way to a variable, as in `orig(this.lines[i].price)`.
struct Access {
    /// With `[]` in the place of an index.
    QString name;
    bool isOnEntry = false;
    /// The part with the index or the slice, if there is one.
    const Syntax* indexed = nullptr;
};

/// Empty if it is anything else.
std::optional<Access> accessOf(const Syntax& syntax, bool isOnEntry);

/// `this.` and `[]` may be left out. Empty if the table has no such variable.
Meanings variablesAt(const Access& access, const SampleTable& table);

/// As they are written at the entry, or at an exit. Sorted.
QStringList variableNames(const SampleTable& table, bool isAtEntry);

} // namespace invar::infer
