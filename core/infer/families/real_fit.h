#pragma once

#include "core/infer/formula/expression.h"

#include <bit>
#include <cmath>

namespace invar::infer {

inline double realOf(Cell cell) {
    return std::bit_cast<double>(cell);
}

/// The number with the fewest digits that rounding errors could have turned into the value, where
/// it was computed from numbers of the given size.
inline Expression withoutNoise(double value, double scale) {
    constexpr int mostDigits = 15;
    const double margin = 1e-11 * std::max(scale, std::abs(value));
    double rounded = 0;
    for (int digits = 1; digits <= mostDigits && std::abs(rounded - value) > margin; ++digits) {
        rounded = QString::number(value, 'g', digits).toDouble();
    }
    return Expression::real(rounded);
}

} // namespace invar::infer
