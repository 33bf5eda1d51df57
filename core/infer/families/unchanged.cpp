#include "core/infer/family.h"

namespace invar::infer {
namespace {

/// `x == orig(x)`. The variables are the one on exit and the one on entry.
class Unchanged : public Family {
public:
    void propose(const Slice& slice, std::vector<Predicate>& found) const override {
        for (const auto& [follower, leader] : slice.followers()) {
            if (slice.variable(follower).original == leader && isExact(follower, slice)) {
                found.push_back({this, {follower, leader}});
            }
        }
    }

    bool holds(const Predicate& /*predicate*/, std::span<const Cell> cells,
               const SampleTable& /*table*/) const override {
        return cells[0] == cells[1];
    }

    QString text(const Predicate& predicate, const Names& names) const override {
        const QString name = names(predicate.variables[0]);
        return name + " == orig(" + name + ')';
    }

    /// That no call on either side changes a field is the least of facts.
    int interest(const Predicate& predicate, const SampleTable& table) const override {
        const Variable& original = table.variables[predicate.variables[1]];
        return original.moment == Variable::Moment::Throughout ? -20 : 24;
    }

private:
    /// References without an identity only tell whether they are null, and whole elements say more
    /// than their values.
    static bool isExact(VariableId id, const Slice& slice) {
        const Variable& variable = slice.variable(id);
        if (variable.isSequence()) {
            return variable.type == CellType::Reference;
        }
        return variable.type != CellType::Reference
               || slice.summary(id).values.front().first != trace::someObject;
    }
};

} // namespace

const Family& unchangedFamily() {
    static const Unchanged family;
    return family;
}

} // namespace invar::infer
