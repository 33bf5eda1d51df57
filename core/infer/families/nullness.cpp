#include "core/infer/family.h"

#include <algorithm>

namespace invar::infer {
namespace {

/// `x != null` and `x == null`.
class Nullness : public ValueFamily {
public:
    enum Form : std::uint8_t { NeverNull, AlwaysNull };

    bool accepts(const Predicate& predicate, CellType /*type*/, Cell value) const override {
        return (value == 0) == (predicate.form == AlwaysNull);
    }

    QString text(const Predicate& predicate, const Names& names) const override {
        return names(predicate.variables[0])
               + (predicate.form == AlwaysNull ? " == null" : " != null");
    }

    int interest(const Predicate& /*predicate*/, const SampleTable& /*table*/) const override {
        return 30;
    }

protected:
    void proposeFor(VariableId id, const Slice& slice,
                    std::vector<Predicate>& found) const override {
        constexpr double chanceOfNotNull = 2.0 / 3;
        const Variable& variable = slice.variable(id);
        if (variable.type != CellType::Reference || !variable.canBeNull) {
            return;
        }
        const Summary& summary = slice.summary(id);
        const bool sawNull =
            std::ranges::count(summary.values, 0, &std::pair<Cell, int>::first) > 0;
        if (sawNull && summary.values.size() == 1) {
            found.push_back({this, {id}, AlwaysNull});
        } else if (!sawNull && slice.justifies(summary.total, chanceOfNotNull)) {
            found.push_back({this, {id}, NeverNull});
        }
    }
};

} // namespace

const Family& nullnessFamily() {
    static const Nullness family;
    return family;
}

} // namespace invar::infer
