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

bool canStandIn(const infer::Expression& value, trace::VariableId slot, const Usage& usage) {
    const trace::Variable& parameter = usage.table().variables[slot];
    // What a buffer holds on entry does not stand for the buffer.
    if (parameter.moment != trace::Variable::Moment::Throughout) {
        return false;
    }
    // It is a setting that the tests never vary.
    if (value.op() == infer::Op::Constant) {
        return !usage.isHandedDown(parameter.field);
    }
    const auto isOutOfReach = [&](trace::VariableId id) { return !usage.canRead(id); };
    if (std::ranges::any_of(value.variables(), isOutOfReach)) {
        return false;
    }
    // A helper is given the value of a changing field so that it need not depend on that field.
    return usage.method().isPublic
           || std::ranges::none_of(value.variables(), [&](trace::VariableId id) {
                  const trace::Variable& variable = usage.table().variables[id];
                  return variable.origin == trace::Variable::Origin::Receiver && variable.depth > 0
                         && !variable.isFinal;
              });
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
            const std::optional<infer::Expression> value = definitionOf(slot, fact);
            if (value && isRequired(name, usage.method()) && canStandIn(*value, slot, usage)) {
                return usage.suggest(
                    Rule::RemoveParameter, Tr::tr("remove the parameter %1").arg(name),
                    Tr::tr("In every recorded call %1, so the method could do without %2.")
                        .arg(usage.textOf(fact, PointKind::Entry), name));
            }
        }
    }
    return std::nullopt;
}

} // namespace invar::checks
