#include "core/infer/family.h"
#include "core/infer/order.h"

#include <algorithm>

namespace invar::infer {
namespace {

/// `x >= 0`, `x > 0`, `x <= 100`. The form is a relation of order.h.
///
/// The extreme of a set of samples is usually an accident of the tests. It counts as a bound only
/// if it is 0 or -1, or if samples pile up on it, as they do at a clamp. Else only the sign is
/// kept.
class Bound : public ValueFamily {
public:
    bool accepts(const Predicate& predicate, CellType type, Cell value) const override {
        return (compare(type, value, predicate.constants[0]) & predicate.form) != 0;
    }

    QString text(const Predicate& predicate, const Names& names) const override {
        const VariableId id = predicate.variables[0];
        const QString limit =
            names.table().show(names.table().variables[id].type, predicate.constants[0]);
        return names(id) + ' ' + order::symbolOf(predicate.form) + ' ' + limit;
    }

    int interest(const Predicate& /*predicate*/, const SampleTable& /*table*/) const override {
        return 18;
    }

    bool implies(const Predicate& premise, const Predicate& conclusion,
                 const SampleTable& table) const override {
        const int direction = premise.form & ~order::equal;
        if (conclusion.family != this || (conclusion.form & direction) == 0) {
            return false;
        }
        const CellType type = table.variables[premise.variables[0]].type;
        const int limits = compare(type, premise.constants[0], conclusion.constants[0]);
        return limits == direction
               || (limits == order::equal && (premise.form & ~conclusion.form) == 0);
    }

protected:
    void proposeFor(VariableId id, const Slice& slice,
                    std::vector<Predicate>& found) const override {
        const CellType type = slice.variable(id).type;
        const Summary& summary = slice.summary(id);
        const auto isUnordered = [&](const auto& entry) {
            return compare(type, entry.first, 0) == order::unordered;
        };
        if ((type != CellType::Integer && type != CellType::Real) || summary.values.size() < 2
            || std::ranges::any_of(summary.values, isUnordered)) {
            return;
        }
        const auto [lowest, highest] =
            std::ranges::minmax(summary.values, [&](auto left, auto right) {
                return compare(type, left.first, right.first) == order::less;
            });
        proposeLimit({this, {id}, order::greater, {lowest.first}}, lowest.second, slice, found);
        proposeLimit({this, {id}, order::less, {highest.first}}, highest.second, slice, found);
    }

private:
    static constexpr int fewestOnAPile = 3;
    static constexpr int pileFactor = 5;

    /// As the language's own operators do, this takes -0.0 for 0.0.
    static int compare(CellType type, Cell left, Cell right) {
        const auto plain = [&](Cell cell) {
            return type == CellType::Real && std::bit_cast<double>(cell) == 0 ? 0 : cell;
        };
        return order::compare(type, plain(left), plain(right));
    }

    /// The median, which a pile at the other end does not raise.
    static int usualCount(const Summary& summary) {
        std::vector<int> counts(summary.values.size());
        std::ranges::transform(summary.values, counts.begin(), &std::pair<Cell, int>::second);
        const auto middle = counts.begin() + (std::ssize(counts) - 1) / 2;
        std::ranges::nth_element(counts, middle);
        return *middle;
    }

    /// The predicate comes with a strict relation and the extreme value.
    static void proposeLimit(Predicate predicate, int onExtreme, const Slice& slice,
                             std::vector<Predicate>& found) {
        const Variable& variable = slice.variable(predicate.variables[0]);
        const Summary& summary = slice.summary(predicate.variables[0]);
        const Cell extreme = predicate.constants[0];
        const int sign = compare(variable.type, extreme, 0);
        const bool isLower = predicate.form == order::greater;
        const bool isObvious = variable.aspect == Variable::Aspect::Size && isLower && extreme == 0;
        if (isObvious || !slice.justifies(summary.total, 0.5)) {
            return;
        }
        const bool isPile =
            onExtreme >= fewestOnAPile && onExtreme >= pileFactor * usualCount(summary);
        const bool isSentinel = variable.type == CellType::Integer && isLower && extreme == -1;
        if (sign == order::equal || isSentinel || isPile) {
            predicate.form |= order::equal;
            predicate.constants[0] = sign == order::equal ? 0 : extreme;
            found.push_back(predicate);
        }
        if (sign == (predicate.form & ~order::equal)) {
            found.push_back({predicate.family, predicate.variables, sign, {0}});
        }
    }
};

} // namespace

const Family& boundFamily() {
    static const Bound family;
    return family;
}

} // namespace invar::infer
