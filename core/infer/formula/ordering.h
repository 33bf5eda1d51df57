#pragma once

#include "core/trace/value_pool.h"

#include <optional>

namespace invar::infer {

using trace::Cell;
using trace::CellType;

/// How two values stand to each other. Each is a bit.
namespace outcome {
inline constexpr int less = 1;
inline constexpr int equal = 2;
inline constexpr int greater = 4;
/// They differ and have no order: two objects, or NaN and a number.
inline constexpr int unordered = 8;
/// 0.0 and -0.0, which are neither the same value nor different numbers.
inline constexpr int tied = 16;
inline constexpr int bothNaN = 32;
} // namespace outcome

/// The outcomes that it allows. So NaN == NaN holds, and NaN <= NaN does not.
enum class Ordering : std::uint8_t {
    Less = outcome::less,
    LessOrEqual = outcome::less | outcome::equal | outcome::tied,
    Equal = outcome::equal | outcome::bothNaN,
    NotEqual = outcome::less | outcome::greater | outcome::unordered,
    GreaterOrEqual = outcome::greater | outcome::equal | outcome::tied,
    Greater = outcome::greater
};

inline bool allows(Ordering ordering, int outcomes) {
    return (outcomes & ~static_cast<int>(ordering)) == 0;
}

/// The narrowest ordering that allows all the outcomes.
inline std::optional<Ordering> narrowest(int outcomes) {
    for (const Ordering ordering :
         {Ordering::Equal, Ordering::Less, Ordering::Greater, Ordering::LessOrEqual,
          Ordering::GreaterOrEqual, Ordering::NotEqual}) {
        if (allows(ordering, outcomes)) {
            return ordering;
        }
    }
    return std::nullopt;
}

/// With the two sides swapped.
Ordering mirrored(Ordering ordering);
/// Its negation, for values that are not real.
Ordering opposite(Ordering ordering);
QString symbolOf(Ordering ordering);

/// One of <, <=, >= and >.
inline bool isInequality(Ordering ordering) {
    return ordering != Ordering::Equal && ordering != Ordering::NotEqual;
}

inline bool isNumber(CellType type) {
    return type == CellType::Integer || type == CellType::Real || type == CellType::Decimal;
}

inline bool hasOrder(CellType type) {
    return isNumber(type) || type == CellType::Character || type == CellType::Text;
}

inline bool isObject(CellType type) {
    return type == CellType::Reference || type == CellType::Content;
}

template <typename Value>
int outcomeOf(const Value& left, const Value& right) {
    if (left == right) {
        return outcome::equal;
    }
    return left < right ? outcome::less : outcome::greater;
}

int compareReals(double left, double right);
int compareOtherCells(CellType type, Cell left, Cell right, const trace::ValuePool& pool);

inline int compareCells(CellType type, Cell left, Cell right, const trace::ValuePool& pool) {
    return type == CellType::Integer ? outcomeOf(left, right)
                                     : compareOtherCells(type, left, right, pool);
}

/// A total order that agrees with compareCells, and does not depend on the ids in the pool.
bool precedes(CellType type, Cell left, Cell right, const trace::ValuePool& pool);

} // namespace invar::infer
