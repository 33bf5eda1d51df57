#pragma once

#include "core/infer/formula/expression.h"

#include <gmpxx.h>
#include <variant>

/// Exact arithmetic on the values of cells.
namespace invar::infer {

/// Holds any sum or product of two cells.
__extension__ using Wide = __int128;

struct Real {
    /// A computed value equals another within this share of the numbers that went into it, as the
    /// program may have rounded in another order.
    static constexpr double tolerance = 1e-13;

    double value = 0;
    /// The size of those numbers. Zero for a recorded value, which is compared exactly.
    double scale = 0;
};

/// Empty where a value is undefined: beyond a sequence's end, divided by zero, or past 128 bits.
using Scalar = std::variant<std::monostate, Wide, Real, mpq_class, QString>;

mpq_class parseDecimal(const QString& text);
Scalar scalarOf(CellType type, Cell cell, const trace::ValuePool& pool);
Scalar scalarOf(const Expression& constant);

Scalar calculate(Op op, const Scalar& operand);
Scalar calculate(Op op, const Scalar& left, const Scalar& right);
/// False if either is undefined.
bool areRelated(const Scalar& left, Ordering ordering, const Scalar& right);

} // namespace invar::infer
