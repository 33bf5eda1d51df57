#pragma once

#include "core/trace/sample_table.h"

#include <bit>
#include <cmath>

/// How two cells stand to each other. A relation such as <= is a set of these outcomes.
namespace invar::infer::order {

inline constexpr int less = 1;
inline constexpr int equal = 2;
inline constexpr int greater = 4;
/// They differ and have no order: texts, objects, or NaN and a number.
inline constexpr int unordered = 8;
inline constexpr int different = less | greater | unordered;

inline bool isNumeric(trace::CellType type) {
    return type == trace::CellType::Integer || type == trace::CellType::Real
           || type == trace::CellType::Character;
}

/// Exact: NaN equals NaN, and -0.0 is less than 0.0.
inline int compare(trace::CellType type, trace::Cell left, trace::Cell right) {
    if (left == right) {
        return equal;
    }
    if (type != trace::CellType::Real) {
        return isNumeric(type) ? (left < right ? less : greater) : unordered;
    }
    const auto first = std::bit_cast<double>(left);
    const auto second = std::bit_cast<double>(right);
    if (std::isnan(first) || std::isnan(second)) {
        return unordered;
    }
    return first < second || (first == second && std::signbit(first)) ? less : greater;
}

/// The narrowest relation that has a symbol and allows all the outcomes, or zero.
inline int relationOf(int outcomes) {
    if ((outcomes & unordered) == 0 && outcomes != (less | greater)) {
        return outcomes == (less | equal | greater) ? 0 : outcomes;
    }
    return (outcomes & equal) == 0 ? different : 0;
}

inline int mirrored(int relation) {
    return (relation & (equal | unordered)) | ((relation & less) != 0 ? greater : 0)
           | ((relation & greater) != 0 ? less : 0);
}

inline QString symbolOf(int relation) {
    switch (relation) {
    case less:
        return "<";
    case less | equal:
        return "<=";
    case equal:
        return "==";
    case greater | equal:
        return ">=";
    case greater:
        return ">";
    default:
        return "!=";
    }
}

} // namespace invar::infer::order
