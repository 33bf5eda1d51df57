#include "core/infer/comparability.h"
#include "core/infer/family.h"
#include "core/infer/order.h"

namespace invar::infer {
namespace {

/// `x == y`, `x < y`, `x != y` and `a[] == b[]`. The form is a relation of order.h.
class Comparison : public Family {
public:
    void propose(const Slice& slice, std::vector<Predicate>& found) const override {
        for (const auto& [follower, leader] : slice.followers()) {
            if (slice.variable(follower).original != leader && isWorthSaying(follower, slice)) {
                found.push_back({this, {follower, leader}, order::equal});
            }
        }
        for (const auto& [first, second] : slice.pairs()) {
            const Variable& variable = slice.variable(first);
            if (!variable.isSequence() && variable.type != CellType::Reference) {
                proposeRelation(first, second, slice, found);
            }
        }
    }

    bool holds(const Predicate& predicate, std::span<const Cell> cells,
               const SampleTable& table) const override {
        const Variable& variable = table.variables[predicate.variables[0]];
        const CellType type = variable.isSequence() ? CellType::Reference : variable.type;
        return (order::compare(type, cells[0], cells[1]) & predicate.form) != 0;
    }

    QString text(const Predicate& predicate, const Names& names) const override {
        return names(predicate.variables[0]) + ' ' + order::symbolOf(predicate.form) + ' '
               + names(predicate.variables[1]);
    }

    int interest(const Predicate& predicate, const SampleTable& table) const override {
        if (predicate.form == order::equal) {
            return 26;
        }
        const bool areRelated = areCounterparts(table.variables[predicate.variables[0]],
                                                table.variables[predicate.variables[1]]);
        return areRelated ? 16 : 8;
    }

    bool implies(const Predicate& premise, const Predicate& conclusion,
                 const SampleTable& /*table*/) const override {
        const bool isAligned = premise.variables[0] == conclusion.variables[0];
        const int relation = isAligned ? premise.form : order::mirrored(premise.form);
        return conclusion.family == this && (relation & ~conclusion.form) == 0;
    }

private:
    /// Equal sequences are stated once, for whole elements and not again for their values.
    static bool isWorthSaying(VariableId follower, const Slice& slice) {
        const Variable& variable = slice.variable(follower);
        return !variable.isSequence() || variable.type == CellType::Reference;
    }

    void proposeRelation(VariableId first, VariableId second, const Slice& slice,
                         std::vector<Predicate>& found) const {
        const CellType type = slice.variable(first).type;
        int outcomes = 0;
        int samples = 0;
        slice.forEachPair(first, second, [&](Cell left, Cell right) {
            outcomes |= order::compare(type, left, right);
            ++samples;
            return order::relationOf(outcomes) != 0;
        });
        const int relation = order::relationOf(outcomes);
        // Any two unrelated values differ nearly always.
        const bool isChance = relation == order::different && type != CellType::Boolean
                              && !areCounterparts(slice.variable(first), slice.variable(second));
        if (relation != 0 && !isChance && slice.justifies(samples, 0.5)
            && !followsFromRanges(first, second, slice)) {
            found.push_back({this, {first, second}, relation});
        }
    }

    /// If all values of one lie below all of the other, the two need have nothing to do with each
    /// other.
    static bool followsFromRanges(VariableId first, VariableId second, const Slice& slice) {
        if (slice.variable(first).type != CellType::Integer) {
            return false;
        }
        const auto& left = slice.summary(first).values;
        const auto& right = slice.summary(second).values;
        return left.back().first < right.front().first || right.back().first < left.front().first;
    }
};

} // namespace

const Family& comparisonFamily() {
    static const Comparison family;
    return family;
}

} // namespace invar::infer
