#include "core/infer/family.h"
#include "core/infer/order.h"

#include <unordered_set>

namespace invar::infer {
namespace {

/// `a[] sorted by <=`. The form is the relation of order.h between each element and the next.
class Sorted : public Family {
public:
    void propose(const Slice& slice, std::vector<Predicate>& found) const override {
        for (const VariableId id : slice.leaders()) {
            const Variable& variable = slice.variable(id);
            if (variable.isSequence() && variable.isOrdered && order::isNumeric(variable.type)) {
                proposeFor(id, slice, found);
            }
        }
    }

    bool holds(const Predicate& predicate, std::span<const Cell> cells,
               const SampleTable& table) const override {
        const CellType type = table.variables[predicate.variables[0]].type;
        return (outcomesIn(table.sequence(cells[0]), type) & ~predicate.form) == 0;
    }

    QString text(const Predicate& predicate, const Names& names) const override {
        return names(predicate.variables[0]) + " sorted by " + order::symbolOf(predicate.form);
    }

    int interest(const Predicate& /*predicate*/, const SampleTable& /*table*/) const override {
        return 22;
    }

    bool implies(const Predicate& premise, const Predicate& conclusion,
                 const SampleTable& /*table*/) const override {
        return conclusion.family == this && (premise.form & ~conclusion.form) == 0;
    }

private:
    static int outcomesIn(const std::vector<Cell>& elements, CellType type) {
        int outcomes = 0;
        for (std::size_t i = 1; i < elements.size(); ++i) {
            outcomes |= order::compare(type, elements[i - 1], elements[i]);
        }
        return outcomes;
    }

    void proposeFor(VariableId id, const Slice& slice, std::vector<Predicate>& found) const {
        const SampleTable& table = slice.table();
        std::unordered_set<Cell> seen;
        int outcomes = 0;
        int samples = 0;
        for (const RowId row : slice.rows()) {
            if (table.has(id, row) && seen.insert(table.cell(id, row)).second) {
                const std::vector<Cell>& elements = table.sequence(table.cell(id, row));
                outcomes |= outcomesIn(elements, slice.variable(id).type);
                samples += elements.size() > 1 ? 1 : 0;
            }
        }
        const int relation = order::relationOf(outcomes);
        const bool isOrder =
            relation != 0 && relation != order::different && relation != order::equal;
        if (isOrder && slice.justifies(samples, 0.5)) {
            found.push_back({this, {id}, relation});
        }
    }
};

} // namespace

const Family& sortedFamily() {
    static const Sorted family;
    return family;
}

} // namespace invar::infer
