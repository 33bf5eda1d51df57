#include "core/infer/formula/ordering.h"

#include "core/infer/formula/scalar.h"

#include <bit>
#include <cmath>

namespace invar::infer {

Ordering mirrored(Ordering ordering) {
    const int sides = outcome::less | outcome::greater;
    return isInequality(ordering) ? static_cast<Ordering>(static_cast<int>(ordering) ^ sides)
                                  : ordering;
}

Ordering opposite(Ordering ordering) {
    if (isInequality(ordering)) {
        const int all = outcome::less | outcome::equal | outcome::tied | outcome::greater;
        return static_cast<Ordering>(static_cast<int>(ordering) ^ all);
    }
    return ordering == Ordering::Equal ? Ordering::NotEqual : Ordering::Equal;
}

QString symbolOf(Ordering ordering) {
    switch (ordering) {
    case Ordering::Less:
        return "<";
    case Ordering::LessOrEqual:
        return "<=";
    case Ordering::Equal:
        return "==";
    case Ordering::GreaterOrEqual:
        return ">=";
    case Ordering::Greater:
        return ">";
    case Ordering::NotEqual:
        break;
    }
    return "!=";
}

int compareReals(double left, double right) {
    if (std::isnan(left) || std::isnan(right)) {
        return std::isnan(left) && std::isnan(right) ? outcome::bothNaN : outcome::unordered;
    }
    return left == right && std::signbit(left) != std::signbit(right) ? outcome::tied
                                                                      : outcomeOf(left, right);
}

int compareOtherCells(CellType type, Cell left, Cell right, const trace::ValuePool& pool) {
    if (type == CellType::Real) {
        return compareReals(std::bit_cast<double>(left), std::bit_cast<double>(right));
    }
    if (left == right) {
        return outcome::equal;
    }
    switch (type) {
    case CellType::Character:
        return outcomeOf(left, right);
    case CellType::Text:
        return pool.text(left) < pool.text(right) ? outcome::less : outcome::greater;
    case CellType::Decimal:
        return outcomeOf(parseDecimal(pool.text(left)), parseDecimal(pool.text(right)));
    default:
        return outcome::unordered;
    }
}

bool precedes(CellType type, Cell left, Cell right, const trace::ValuePool& pool) {
    if (type == CellType::Real) {
        return trace::rankOfReal(left) < trace::rankOfReal(right);
    }
    if (type == CellType::Decimal) {
        if (const int order = compareCells(type, left, right, pool); order != outcome::equal) {
            return order == outcome::less;
        }
    }
    return trace::isPooledText(type) ? pool.text(left) < pool.text(right) : left < right;
}

} // namespace invar::infer
