#pragma once

#include "core/infer/formula/expression.h"

#include <array>
#include <bit>
#include <cmath>

namespace invar::infer {

inline double realOf(Cell cell) {
    return std::bit_cast<double>(cell);
}

/// How far off a fitted factor may be depends on the points, so each of these is tried in turn.
inline constexpr std::array fitPrecisions{1e-6, 1e-10, 1e-13, 1e-16};

/// The number with the fewest digits that is that close to the value, which was computed from
/// numbers of the given size.
inline Expression withoutNoise(double value, double scale, double precision) {
    constexpr int mostDigits = 17;
    const double margin = precision * std::max(scale, std::abs(value));
    double rounded = 0;
    for (int digits = 1; digits <= mostDigits && std::abs(rounded - value) > margin; ++digits) {
        rounded = QString::number(value, 'g', digits).toDouble();
    }
    return Expression::real(rounded);
}

} // namespace invar::infer
