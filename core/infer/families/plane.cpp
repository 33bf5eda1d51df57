#include "core/infer/comparability.h"
#include "core/infer/families/family.h"
#include "core/infer/families/real_fit.h"
#include "core/infer/formula/evaluation.h"
#include "core/infer/formula/scalar.h"
#include "core/infer/logic/residue.h"

#include <algorithm>

/// `z == 3*x - 2*y + 10`.
namespace invar::infer {
namespace {

template <typename Number>
using Vector = std::array<Number, 3>;
/// The most telling term comes first.
using Triple = Vector<const Term*>;

template <typename Number>
Vector<Number> differenceOf(const Vector<Number>& to, const Vector<Number>& from) {
    return {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
}

template <typename Number>
Vector<Number> crossProduct(const Vector<Number>& a, const Vector<Number>& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

template <typename Number>
Number dotProduct(const Vector<Number>& a, const Vector<Number>& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

bool isNullVector(const Vector<Residue>& vector) {
    return std::ranges::all_of(vector, &Residue::isZero);
}

Vector<Residue> residuesOf(const Vector<Cell>& point) {
    return {Residue(point[0]), Residue(point[1]), Residue(point[2])};
}

/// The first few distinct points that pass the test.
template <typename Test>
std::vector<Vector<Cell>> somePoints(const Triple& terms, std::size_t most, Test test) {
    std::vector<Vector<Cell>> points;
    const auto add = [&](Cell first, Cell second, Cell third) {
        const Vector<Cell> point{first, second, third};
        if (test(point) && std::ranges::count(points, point) == 0) {
            points.push_back(point);
        }
        return points.size() < most;
    };
    allRows(add, *terms[0], *terms[1], *terms[2]);
    return points;
}

bool isAnyPoint(const Vector<Cell>& /*point*/) {
    return true;
}

bool isFinitePoint(const Vector<Cell>& point) {
    return std::ranges::all_of(point, [](Cell cell) { return std::isfinite(realOf(cell)); });
}

/// Of the plane that all points lie on, if there is just one and it involves all three terms.
std::optional<Vector<Residue>> normalOf(const Triple& terms) {
    std::optional<Vector<Residue>> start;
    Vector<Residue> direction;
    Vector<Residue> normal;
    const auto add = [&](Cell first, Cell second, Cell third) {
        const Vector<Residue> point = residuesOf({first, second, third});
        start = start.value_or(point);
        const Vector<Residue> step = differenceOf(point, *start);
        if (!normal[0].isZero()) {
            return dotProduct(normal, step).isZero();
        }
        direction = isNullVector(direction) ? step : direction;
        normal = crossProduct(direction, step);
        return isNullVector(normal) || std::ranges::none_of(normal, &Residue::isZero);
    };
    const bool isFlat = allRows(add, *terms[0], *terms[1], *terms[2]);
    return isFlat && !isNullVector(normal) ? std::optional(normal) : std::nullopt;
}

/// The smallest integers in these proportions, with the first positive.
std::optional<Vector<Cell>> smallFactorsOf(const Vector<Residue>& normal) {
    constexpr Cell largestFirst = 1000;
    constexpr Cell largest = 1LL << 40;
    const Residue unit = normal[0].inverse();
    for (Cell first = 1; first <= largestFirst; ++first) {
        const Residue scale = unit * Residue(first);
        const Vector<Cell> factors{first, (normal[1] * scale).integer(),
                                   (normal[2] * scale).integer()};
        if (std::abs(factors[1]) < largest && std::abs(factors[2]) < largest) {
            return factors;
        }
    }
    return std::nullopt;
}

/// Any line and one more point lie on a plane, so several points must be off every line.
bool isSpreadOut(const Triple& terms, std::size_t fewestOffALine) {
    // A line that leaves fewer passes through two of these.
    const std::vector<Vector<Cell>> points = somePoints(terms, fewestOffALine + 1, isAnyPoint);
    for (std::size_t second = 1; second < points.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            const Vector<Residue> start = residuesOf(points[first]);
            const Vector<Residue> direction = differenceOf(residuesOf(points[second]), start);
            const auto isOff = [&](const Vector<Cell>& point) {
                return !isNullVector(
                    crossProduct(direction, differenceOf(residuesOf(point), start)));
            };
            if (somePoints(terms, fewestOffALine, isOff).size() < fewestOffALine) {
                return false;
            }
        }
    }
    return true;
}

/// What the method computes stands on the left. Among equals, it is the sum of the others.
std::size_t subjectOf(const Triple& terms, const Vector<Cell>& factors) {
    if (terms[0]->isOutput || factors[1] * (factors[2] < 0 ? -1 : 1) > 0) {
        return 0;
    }
    return factors[1] < 0 ? 1 : 2;
}

std::optional<Expression> fitIntegerPlane(const Triple& terms, const Slice& slice) {
    const std::optional<Vector<Residue>> normal = normalOf(terms);
    const std::optional<Vector<Cell>> factors = normal ? smallFactorsOf(*normal) : std::nullopt;
    if (!factors) {
        return std::nullopt;
    }
    const Vector<Cell> point = somePoints(terms, 1, isAnyPoint).front();
    const std::size_t subject = subjectOf(terms, *factors);
    const Cell sign = (*factors)[subject] < 0 ? -1 : 1;
    std::vector<Summand> others;
    Wide offset = 0;
    for (const std::size_t i : {2, 1, 0}) {
        offset += Wide(sign * (*factors)[i]) * point[i];
        if (i != subject) {
            others.push_back({Expression::integer(-sign * (*factors)[i]), terms[i]->expression});
        }
    }
    const bool isPlainSum = offset == 0 && std::ranges::all_of(*factors, [](Cell factor) {
                                return std::abs(factor) == 1;
                            });
    if (offset != static_cast<Cell>(offset) || !isSpreadOut(terms, isPlainSum ? 2 : 3)) {
        return std::nullopt;
    }
    others.push_back({Expression::integer(static_cast<Cell>(offset))});
    const Expression plane = related(
        sumOf({{Expression::integer(sign * (*factors)[subject]), terms[subject]->expression}}),
        Ordering::Equal, sumOf(others));
    return isEver(Truth::Fails, plane, slice.table(), slice.rows()) ? std::nullopt
                                                                    : std::optional(plane);
}

std::optional<Expression> realPlane(const Triple& terms, const Vector<double>& point,
                                    const Vector<double>& normal, double precision) {
    const double secondFactor = -normal[1] / normal[0];
    const double thirdFactor = -normal[2] / normal[0];
    const double factors = std::abs(secondFactor) + std::abs(thirdFactor);
    const Expression second = withoutNoise(secondFactor, factors, precision);
    const Expression third = withoutNoise(thirdFactor, factors, precision);
    const Vector<double> parts{point[0], -realOf(second.cell()) * point[1],
                               -realOf(third.cell()) * point[2]};
    const double scale = std::abs(parts[0]) + std::abs(parts[1]) + std::abs(parts[2]);
    // A factor that is next to nothing is an error of rounding, and the points lie on a line.
    const bool hasBoth = std::min(std::abs(secondFactor), std::abs(thirdFactor)) > 1e-9 * factors;
    if (!std::isfinite(scale + factors) || !hasBoth || second.cell() == 0 || third.cell() == 0) {
        return std::nullopt;
    }
    return related(terms[0]->expression, Ordering::Equal,
                   sumOf({{third, terms[2]->expression},
                          {second, terms[1]->expression},
                          {withoutNoise(parts[0] + parts[1] + parts[2], scale, precision)}}));
}

/// Through points that are far apart, which give the least error.
std::optional<Expression> fitRealPlane(const Triple& terms, const Slice& slice) {
    constexpr std::size_t fewestPoints = 5;
    if (somePoints(terms, fewestPoints, isFinitePoint).size() < fewestPoints) {
        return std::nullopt;
    }
    std::vector<Vector<double>> points;
    const auto add = [&](Cell first, Cell second, Cell third) {
        if (isFinitePoint({first, second, third})) {
            points.push_back({realOf(first), realOf(second), realOf(third)});
        }
        return true;
    };
    allRows(add, *terms[0], *terms[1], *terms[2]);
    const auto [start, end] = std::ranges::minmax(points);
    const auto normalThrough = [&, from = start, to = end](const Vector<double>& point) {
        return crossProduct(differenceOf(to, from), differenceOf(point, from));
    };
    const Vector<double> normal =
        normalThrough(std::ranges::max(points, {}, [&](const Vector<double>& point) {
            return std::pair(std::fmax(std::abs(normalThrough(point)[0]), 0.0), point);
        }));
    for (const double precision : fitPrecisions) {
        std::optional<Expression> plane = realPlane(terms, start, normal, precision);
        if (plane && !isEver(Truth::Fails, *plane, slice.table(), slice.rows())) {
            return plane;
        }
    }
    return std::nullopt;
}

bool mayFormAPlane(const Triple& terms, const Proposals& found) {
    int nearPairs = 0;
    for (const auto& [first, second] : {std::pair(0, 1), std::pair(0, 2), std::pair(1, 2)}) {
        if (found.isExplained(*terms[first], *terms[second])) {
            return false;
        }
        nearPairs += areNear(*terms[first], *terms[second]) ? 1 : 0;
    }
    return nearPairs >= 2;
}

void proposePlane(const Triple& terms, const Slice& slice, Proposals& found) {
    if (!mayFormAPlane(terms, found)) {
        return;
    }
    const std::optional<Expression> plane = terms[0]->type() == CellType::Integer
                                                ? fitIntegerPlane(terms, slice)
                                                : fitRealPlane(terms, slice);
    if (!plane) {
        return;
    }
    found.add(*plane, 27);
    if (terms[0]->isResult()) {
        found.explain(*terms[0], *terms[1]);
        found.explain(*terms[0], *terms[2]);
        found.determine(*terms[0]);
    }
}

void proposePlanesOf(CellType type, std::size_t mostTerms, const Slice& slice, Proposals& found) {
    Terms terms;
    for (const Term* term : slice.partners()) {
        if (term->type() == type && !term->isSequence() && !term->isElement() && !term->isConstant
            && terms.size() < mostTerms) {
            terms.push_back(term);
        }
    }
    for (std::size_t first = 0; first < terms.size(); ++first) {
        for (std::size_t second = first + 1; second < terms.size(); ++second) {
            for (std::size_t third = second + 1; third < terms.size(); ++third) {
                proposePlane({terms[first], terms[second], terms[third]}, slice, found);
            }
        }
    }
}

} // namespace

void proposePlanes(const Slice& slice, Proposals& found) {
    constexpr std::size_t mostIntegers = 20;
    constexpr std::size_t mostReals = 8;
    proposePlanesOf(CellType::Integer, mostIntegers, slice, found);
    proposePlanesOf(CellType::Real, mostReals, slice, found);
}

} // namespace invar::infer
