#include "core/checks/refactorings/suggestions.h"
#include "core/model/tr.h"

namespace invar::checks {
namespace {

/// An optional parameter is there for other callers, and a variable of an outer function is none.
bool isRequired(const QString& name, const compare::MethodOutline& method) {
    const QList<trace::Parameter>& parameters = method.signature.parameters;
    const auto found = std::ranges::find(parameters, name, &trace::Parameter::name);
    return found != parameters.end() && !found->defaultValue.isValid();
}

} // namespace

std::optional<Finding> suggestRemovingParameter(const Usage& usage) {
    if (!usage.mayChangeSignature()) {
        return std::nullopt;
    }
    for (const infer::Expression& fact : usage.factsAt(PointKind::Entry)) {
        for (const trace::VariableId slot :
             slotsOf(usage.table(), trace::Variable::Origin::Parameter)) {
            const QString& name = usage.table().variables[slot].field;
            if (isRequired(name, usage.method()) && definitionOf(slot, fact)) {
                return usage.suggest(Rule::RemoveParameter,
                                     Tr::tr("remove the parameter %1").arg(name),
                                     Tr::tr("In every call %1, so the method could do without %2.")
                                         .arg(usage.textOf(fact, PointKind::Entry), name));
            }
        }
    }
    return std::nullopt;
}

} // namespace invar::checks
