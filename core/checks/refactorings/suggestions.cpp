#include "core/checks/refactorings/suggestions.h"

#include "core/run/parallel.h"

namespace invar::checks {

QList<Finding> suggestRefactorings(const Evidence& evidence) {
    static constexpr std::array rules{suggestRemovingParameter, suggestEliminatingResult,
                                      suggestSeparatingQuery, suggestEncapsulatingDowncast,
                                      suggestReplacingTemp};
    const auto ids = evidence.experiment.methods.methodsWhere([&](const compare::MethodPair& pair) {
        return evidence.isUnderReview(pair) && pair.outline[Side::New] != nullptr
               && !pair.latest().isTest
               && pair.latest().kind == compare::MethodOutline::Kind::Method
               && (hasFreeSignature(pair) || !pair.latest().temporaries.isEmpty());
    });
    std::vector<QList<Finding>> found(ids.size());
    run::parallelFor(ids.size(), [&](std::size_t index) {
        const std::optional<Usage> usage = Usage::of(evidence, ids[index]);
        for (const auto rule : rules) {
            if (const std::optional<Finding> finding = usage ? rule(*usage) : std::nullopt) {
                found[index].append(*finding);
            }
        }
    });
    QList<Finding> all;
    for (const QList<Finding>& ofMethod : found) {
        all += ofMethod;
    }
    std::ranges::stable_sort(all, {}, &Finding::rule);
    return all;
}

std::optional<infer::Expression> definitionOf(trace::VariableId slot,
                                              const infer::Expression& formula) {
    for (std::size_t side = 0; side < 2 && formula.isComparison(infer::Ordering::Equal); ++side) {
        const infer::Expression& other = formula[1 - side];
        if (formula[side].op() == infer::Op::Variable && formula[side].id() == slot
            && !other.variables().contains(slot)) {
            return other;
        }
    }
    return std::nullopt;
}

std::vector<trace::VariableId> slotsOf(const trace::SampleTable& table,
                                       trace::Variable::Origin origin) {
    std::vector<trace::VariableId> ids;
    for (trace::VariableId id = 0; id < std::ssize(table.variables); ++id) {
        const trace::Variable& variable = table.variables[id];
        // Two objects with equal content are not one.
        if (variable.origin == origin && variable.depth == 0
            && variable.aspect == trace::Variable::Aspect::Value
            && variable.type != trace::CellType::Content) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace invar::checks
