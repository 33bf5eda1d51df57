#include "core/infer/family.h"
#include "core/infer/order.h"

namespace invar::infer {
namespace {

__extension__ using Wide = __int128;

/// `y == a*x + b`, with variables y and x and constants a and b. Over integers a and b are whole
/// and the arithmetic is exact. Over reals the two sides may differ by a rounding error.
class Linear : public Family {
public:
    void propose(const Slice& slice, std::vector<Predicate>& found) const override {
        for (const auto& [first, second] : slice.pairs()) {
            const Variable& variable = slice.variable(first);
            const bool isNumber =
                variable.type == CellType::Integer || variable.type == CellType::Real;
            if (!isNumber || variable.isSequence()) {
                continue;
            }
            if (const auto line = fit(first, second, slice)) {
                found.push_back(*line);
            } else if (const auto inverse = fit(second, first, slice)) {
                found.push_back(*inverse);
            }
        }
    }

    bool holds(const Predicate& predicate, std::span<const Cell> cells,
               const SampleTable& table) const override {
        const auto& constants = predicate.constants;
        if (table.variables[predicate.variables[0]].type == CellType::Integer) {
            return cells[0] == Wide(constants[0]) * cells[1] + constants[1];
        }
        const double product = real(constants[0]) * real(cells[1]);
        const double scale = std::abs(product) + std::abs(real(constants[1]));
        return std::isfinite(scale)
               && std::abs(product + real(constants[1]) - real(cells[0])) <= tolerance * scale;
    }

    QString text(const Predicate& predicate, const Names& names) const override {
        const CellType type = names.table().variables[predicate.variables[0]].type;
        const QString slope = names.table().show(type, predicate.constants[0]);
        const QString offset = names.table().show(type, predicate.constants[1]);
        static const QHash<QString, QString> bareSlopes{
            {"1", ""}, {"1.0", ""}, {"-1", "-"}, {"-1.0", "-"}};
        QString text = names(predicate.variables[0]) + " == " + bareSlopes.value(slope, slope + '*')
                       + names(predicate.variables[1]);
        if (predicate.constants[1] != 0) {
            text += offset.startsWith('-') ? " - " + offset.mid(1) : " + " + offset;
        }
        return text;
    }

    int interest(const Predicate& /*predicate*/, const SampleTable& /*table*/) const override {
        return 28;
    }

    bool implies(const Predicate& premise, const Predicate& conclusion,
                 const SampleTable& table) const override {
        const CellType type = table.variables[premise.variables[0]].type;
        if (!hasUnitSlope(premise, type)) {
            return false;
        }
        const int relation = order::compare(type, premise.constants[1], 0);
        const Predicate shifted{&comparisonFamily(), premise.variables, relation};
        return shifted.implies(conclusion, table);
    }

private:
    using Point = std::pair<Cell, Cell>;

    static constexpr double tolerance = 1e-9;
    static constexpr int significantDigits = 11;
    /// Two points always lie on a line. A step by a constant is common enough to believe sooner.
    static constexpr qsizetype pointsForAStep = 3;
    static constexpr qsizetype pointsForALine = 4;

    static double real(Cell cell) { return std::bit_cast<double>(cell); }

    static bool hasUnitSlope(const Predicate& predicate, CellType type) {
        return type == CellType::Integer ? predicate.constants[0] == 1
                                         : real(predicate.constants[0]) == 1;
    }

    static Cell rounded(double value, double scale) {
        const bool isNoise = std::abs(value) <= tolerance * scale;
        return isNoise
                   ? 0
                   : std::bit_cast<Cell>(QString::number(value, 'g', significantDigits).toDouble());
    }

    static std::optional<Point> integerLine(Point first, Point second) {
        const Wide rise = Wide(second.second) - first.second;
        const Wide run = Wide(second.first) - first.first;
        const Wide slope = rise / run;
        if (rise % run != 0 || slope != static_cast<Cell>(slope)) {
            return std::nullopt;
        }
        const Wide offset = first.second - slope * first.first;
        if (offset != static_cast<Cell>(offset)) {
            return std::nullopt;
        }
        return Point(static_cast<Cell>(slope), static_cast<Cell>(offset));
    }

    static std::optional<Point> realLine(Point first, Point second) {
        const double slope =
            (real(second.second) - real(first.second)) / (real(second.first) - real(first.first));
        const double product = slope * real(first.first);
        if (!std::isfinite(product)) {
            return std::nullopt;
        }
        return Point(rounded(slope, 0), rounded(real(first.second) - product, std::abs(product)));
    }

    /// The first few points (x, y) that differ in x.
    static QVarLengthArray<Point, pointsForALine> firstPoints(VariableId y, VariableId x,
                                                              const Slice& slice) {
        QVarLengthArray<Point, pointsForALine> points;
        slice.forEachPair(x, y, [&](Cell xCell, Cell yCell) {
            if (std::ranges::find(points, xCell, &Point::first) == points.end()) {
                points.append({xCell, yCell});
            }
            return points.size() < pointsForALine;
        });
        return points;
    }

    std::optional<Predicate> fit(VariableId y, VariableId x, const Slice& slice) const {
        const CellType type = slice.variable(y).type;
        const auto points = firstPoints(y, x, slice);
        if (points.size() < pointsForAStep) {
            return std::nullopt;
        }
        const auto line =
            (type == CellType::Integer ? integerLine : realLine)(points[0], points[1]);
        if (!line || line->first == 0) {
            return std::nullopt;
        }
        Predicate predicate{this, {y, x}, 0, {line->first, line->second}};
        const bool isStep = hasUnitSlope(predicate, type);
        const bool isTelling = isStep ? line->second != 0 : points.size() >= pointsForALine;
        if (!isTelling || predicate.failsOnAny(slice.table(), slice.rows())) {
            return std::nullopt;
        }
        return predicate;
    }
};

} // namespace

const Family& linearFamily() {
    static const Linear family;
    return family;
}

} // namespace invar::infer
