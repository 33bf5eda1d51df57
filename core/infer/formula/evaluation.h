#pragma once

#include "core/infer/formula/expression.h"

namespace invar::infer {

enum class Truth : std::uint8_t {
    Holds,
    /// Also where a value is undefined, such as an element beyond the end.
    Fails,
    /// A variable has no value in the row, or the condition of an implication is not met.
    DoesNotApply
};

Truth check(const Expression& formula, const SampleTable& table, RowId row);

/// Whether the formula has that truth in any of the rows.
bool isEver(Truth truth, const Expression& formula, const SampleTable& table, const Rows& rows);
bool isAlways(Truth truth, const Expression& formula, const SampleTable& table, const Rows& rows);

} // namespace invar::infer
