#include "core/infer/family.h"

#include <algorithm>

namespace invar::infer {

bool Family::implies(const Predicate& /*premise*/, const Predicate& /*conclusion*/,
                     const SampleTable& /*table*/) const {
    return false;
}

void ValueFamily::propose(const Slice& slice, std::vector<Predicate>& found) const {
    for (const VariableId id : slice.leaders()) {
        if (slice.summary(id).total > 0) {
            proposeFor(id, slice, found);
        }
    }
}

bool ValueFamily::holds(const Predicate& predicate, std::span<const Cell> cells,
                        const SampleTable& table) const {
    const Variable& variable = table.variables[predicate.variables[0]];
    const auto isAccepted = [&](Cell value) { return accepts(predicate, variable.type, value); };
    return variable.isSequence() ? std::ranges::all_of(table.sequence(cells[0]), isAccepted)
                                 : isAccepted(cells[0]);
}

std::span<const Family* const> allFamilies() {
    static const std::array families{&nullnessFamily(),  &oneOfFamily(),  &boundFamily(),
                                     &sortedFamily(),    &linearFamily(), &unchangedFamily(),
                                     &comparisonFamily()};
    return families;
}

} // namespace invar::infer
