#include "core/infer/family.h"
#include "core/infer/order.h"

#include <QStringList>

#include <algorithm>

namespace invar::infer {
namespace {

/// `x == 5`, `x in {1, 2}` and, over a type variable, `type(x) == Cart`.
class OneOf : public ValueFamily {
public:
    bool accepts(const Predicate& predicate, CellType /*type*/, Cell value) const override {
        return predicate.constants.contains(value);
    }

    QString text(const Predicate& predicate, const Names& names) const override {
        const VariableId id = predicate.variables[0];
        const CellType type = names.table().variables[id].type;
        auto constants = predicate.constants;
        std::ranges::stable_sort(constants, [&](Cell left, Cell right) {
            return order::compare(type, left, right) == order::less;
        });
        QStringList values;
        for (const Cell value : constants) {
            values.append(names.table().show(type, value));
        }
        if (!order::isNumeric(type)) {
            values.sort();
        }
        return names(id)
               + (values.size() == 1 ? " == " + values[0] : " in {" + values.join(", ") + '}');
    }

    int interest(const Predicate& predicate, const SampleTable& table) const override {
        const Variable& variable = table.variables[predicate.variables[0]];
        const bool isResult = variable.origin == Variable::Origin::Result && variable.depth == 0;
        if (variable.type == CellType::TypeName || variable.type == CellType::Boolean) {
            return 25;
        }
        return isResult && predicate.constants.size() == 1 ? 20 : 0;
    }

    bool implies(const Predicate& premise, const Predicate& conclusion,
                 const SampleTable& table) const override {
        const auto* other = dynamic_cast<const ValueFamily*>(conclusion.family);
        const CellType type = table.variables[premise.variables[0]].type;
        return other != nullptr && std::ranges::all_of(premise.constants, [&](Cell value) {
                   return other->accepts(conclusion, type, value);
               });
    }

protected:
    void proposeFor(VariableId id, const Slice& slice,
                    std::vector<Predicate>& found) const override {
        const CellType type = slice.variable(id).type;
        const Summary& summary = slice.summary(id);
        const auto count = static_cast<int>(summary.values.size());
        if (type == CellType::Reference || count > (type == CellType::Boolean ? 1 : mostValues)) {
            return;
        }
        // With several values, only samples that repeat one suggest that there are no others.
        if (count > 1 && !slice.justifies(summary.total - count, count / (count + 1.0))) {
            return;
        }
        // A variable that few rows have is constant by accident.
        if (summary.rows < std::ssize(slice.rows()) && !slice.justifies(summary.total, 0.5)) {
            return;
        }
        Predicate predicate{this, {id}};
        for (const auto& [value, times] : summary.values) {
            predicate.constants.append(value);
        }
        found.push_back(predicate);
    }

private:
    static constexpr int mostValues = 3;
};

} // namespace

const Family& oneOfFamily() {
    static const OneOf family;
    return family;
}

} // namespace invar::infer
