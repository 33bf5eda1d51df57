#include "core/checks/refactorings/suggestions.h"
#include "core/model/tr.h"

namespace invar::checks {
namespace {

bool isNeedless(const infer::Expression& value, const Usage& usage) {
    if (value.op() == infer::Op::Constant) {
        // A computed result that never varies is a gap in the tests.
        return std::ranges::all_of(usage.method().exits, [](const languages::ExitStatement& exit) {
            return exit.throws || exit.isLiteral;
        });
    }
    // With several returns, the result tells the caller which way was taken.
    if (value.op() != infer::Op::Variable
        || std::ranges::count(usage.method().exits, false, &languages::ExitStatement::throws) > 1) {
        return false;
    }
    const trace::Variable& variable = usage.table().variables[value.id()];
    const bool isFluent =
        variable.origin == trace::Variable::Origin::Receiver && variable.depth == 0;
    // A getter, or a check that hands its argument back, is called for nothing but its result.
    return !isFluent && !isNamedAfter(variable.field, usage.method())
           && variable.moment != trace::Variable::Moment::Entry
           && usage.mostChangedState() != trace::noVariable;
}

} // namespace

std::optional<Finding> suggestEliminatingResult(const Usage& usage) {
    if (!usage.mayChangeSignature()) {
        return std::nullopt;
    }
    for (const infer::Expression& fact : usage.factsAt(PointKind::Exit)) {
        for (const trace::VariableId slot :
             slotsOf(usage.table(), trace::Variable::Origin::Result)) {
            if (const auto value = definitionOf(slot, fact); value && isNeedless(*value, usage)) {
                return usage.suggest(
                    Rule::EliminateReturnValue, Tr::tr("return nothing"),
                    Tr::tr("In every recorded call %1, so the result tells the caller nothing new.")
                        .arg(usage.textOf(fact, PointKind::Exit)));
            }
        }
    }
    return std::nullopt;
}

} // namespace invar::checks
