#include "core/infer/comparability.h"
#include "core/infer/families/family.h"
#include "core/infer/families/real_fit.h"
#include "core/infer/formula/evaluation.h"
#include "core/infer/formula/scalar.h"

/// `y == 3*x + 2` and `2*y == 3*x`, also between the elements of two sequences.
namespace invar::infer {
namespace {

/// Two points always lie on a line. A step by a constant is common enough to believe sooner.
constexpr qsizetype pointsForAStep = 3;
constexpr qsizetype pointsForALine = 4;
constexpr qsizetype pointsForAFraction = 5;

Wide greatestDivisor(Wide first, Wide second) {
    while (second != 0) {
        first = std::exchange(second, first % second);
    }
    return first < 0 ? -first : first;
}

/// Follows points for as long as `run*y == rise*x + offset` fits them all.
class IntegerLine {
public:
    bool add(Cell y, Cell x) {
        m_xs.add(x);
        if (!m_start) {
            m_start = {x, y};
        }
        const Wide across = Wide(x) - m_start->first;
        const Wide up = Wide(y) - m_start->second;
        if (m_run == 0) {
            return across == 0 ? up == 0 : takeSlope(up, across);
        }
        return m_run * up == m_rise * across;
    }

    std::optional<Expression> equation(const Expression& y, const Expression& x) const {
        const bool isStep = m_run == 1 && m_rise == 1;
        const qsizetype needed = m_run == 1 ? pointsForALine : pointsForAFraction;
        if (m_xs.count() < (isStep ? pointsForAStep : needed)) {
            return std::nullopt;
        }
        const Wide offset = m_run * m_start->second - m_rise * m_start->first;
        if (offset != static_cast<Cell>(offset) || (isStep && offset == 0)) {
            return std::nullopt;
        }
        const auto number = [](Wide value) {
            return Expression::integer(static_cast<Cell>(value));
        };
        return related(sumOf({{number(m_run), y}}), Ordering::Equal,
                       sumOf({{number(m_rise), x}, {number(offset)}}));
    }

private:
    /// The limits keep all products within 128 bits.
    bool takeSlope(Wide up, Wide across) {
        constexpr Wide steepest = Wide(1) << 61;
        const Wide divisor = greatestDivisor(up, across) * (across < 0 ? -1 : 1);
        m_rise = up / divisor;
        m_run = across / divisor;
        return m_rise != 0 && m_rise <= steepest && m_rise >= -steepest && m_run <= steepest;
    }

    std::optional<std::pair<Cell, Cell>> m_start;
    Wide m_rise = 0;
    Wide m_run = 0;
    Variety m_xs;
};

std::optional<Expression> fitIntegers(const Term& y, const Term& x, const Slice& slice) {
    IntegerLine line;
    const auto add = [&](Cell yCell, Cell xCell) { return line.add(yCell, xCell); };
    return allPoints(add, y, x, slice.pool()) ? line.equation(y.expression, x.expression)
                                              : std::nullopt;
}

/// Through the outermost points, which give the least error and do not depend on the rows' order.
std::optional<Expression> fitReals(const Term& y, const Term& x, const Slice& slice) {
    using Point = std::pair<double, double>;
    Point left(qInf(), 0);
    Point right(-qInf(), 0);
    Variety xs;
    const auto add = [&](Cell yCell, Cell xCell) {
        const Point point(realOf(xCell), realOf(yCell));
        if (std::isfinite(point.first) && std::isfinite(point.second)) {
            left = std::min(left, point);
            right = std::max(right, point);
            xs.add(xCell);
        }
        return true;
    };
    if (!allPoints(add, y, x, slice.pool()) || xs.count() < pointsForAStep) {
        return std::nullopt;
    }
    const double width = right.first - left.first;
    const double height = std::abs(left.second) + std::abs(right.second);
    for (const double precision : fitPrecisions) {
        const Expression slope =
            withoutNoise((right.second - left.second) / width, height / width, precision);
        const double product = realOf(slope.cell()) * left.first;
        const Expression offset =
            withoutNoise(left.second - product, height + std::abs(product), precision);
        if (slope.cell() == 0 || !std::isfinite(height + product + width)) {
            continue;
        }
        const Expression line =
            related(y.expression, Ordering::Equal, sumOf({{slope, x.expression}, {offset}}));
        if (!isEver(Truth::Fails, line, slice.table(), slice.rows())) {
            const bool isTelling =
                slope == Expression::real(1) ? offset.cell() != 0 : xs.count() >= pointsForALine;
            return isTelling ? std::optional(line) : std::nullopt;
        }
    }
    return std::nullopt;
}

bool mayFormALine(const Term& y, const Term& x) {
    if (y.isSequence()) {
        return areAkin(y, x) && y.source->isOrdered && x.source->isOrdered && !y.source->isPartial
               && !x.source->isPartial;
    }
    const bool areAtOneIndex = y.index == x.index || y.isSlot() || x.isSlot();
    return areNear(y, x) && areAtOneIndex;
}

} // namespace

void proposeLines(const Slice& slice, Proposals& found) {
    for (const auto& [y, x] : slice.pairs()) {
        const bool isInteger = y->type() == CellType::Integer;
        if ((!isInteger && y->type() != CellType::Real) || y->summary.variety() < pointsForAStep
            || !mayFormALine(*y, *x)
            || (y->isElement() && x->isElement()
                && found.isExplained(*y->sequence, *x->sequence))) {
            continue;
        }
        if (const std::optional<Expression> line =
                (isInteger ? fitIntegers : fitReals)(*y, *x, slice)) {
            found.add(*line, 28);
            found.explain(*y, *x);
            found.determine(*y);
        }
    }
}

} // namespace invar::infer
