#include "core/prove/paths.h"

#include "core/model/tr.h"

namespace invar::prove {
namespace {

[[noreturn]] void failOnName(const trace::Variable& variable) {
    throw NotModelled{Tr::tr("%1 is not modelled.").arg(variable.name)};
}

Destination slotOf(const trace::Variable& variable, const QString& name, const Claim& claim,
                   const Scene& scene) {
    using Origin = trace::Variable::Origin;
    if (variable.origin == Origin::Receiver) {
        const expr& receiver = scene.inputs.front();
        return {receiver, 'L' + scene.linker->subject().name + ';', receiver.ctx().bool_val(true)};
    }
    if (variable.origin == Origin::Result && scene.result) {
        return {*scene.result, java::resultTypeIn(scene.routine->descriptor),
                isZero(*scene.exception)};
    }
    if (variable.origin == Origin::Exception && scene.exception) {
        return {*scene.exception, "Ljava/lang/Throwable;", unless(isZero(*scene.exception))};
    }
    if (variable.origin != Origin::Parameter) {
        failOnName(variable);
    }
    const QList<trace::Parameter>& parameters = claim.method->signature.parameters;
    if (std::ranges::count(parameters, name, &trace::Parameter::name) != 1) {
        failOnName(variable);
    }
    const auto fromEnd =
        parameters.end() - std::ranges::find(parameters, name, &trace::Parameter::name);
    const qsizetype index = std::ssize(scene.inputs) - fromEnd;
    const expr& argument = scene.inputs.at(index);
    return {argument, scene.routine->inputTypes().at(index), argument.ctx().bool_val(true)};
}

} // namespace

Destination follow(const trace::Variable& variable, const Claim& claim, const Scene& scene,
                   const Heap& heap) {
    const QStringList steps = variable.steps();
    if (steps.isEmpty()) {
        failOnName(variable);
    }
    Destination reached = slotOf(variable, steps.first(), claim, scene);
    for (const QString& step : steps.mid(1)) {
        const java::Declaration* field =
            scene.linker->bytecode().findField(java::classOfType(reached.descriptor), step);
        if (field == nullptr || field->is(Access::Static)) {
            failOnName(variable);
        }
        reached = {heap.field(*field, reached.value), field->descriptor,
                   both(reached.exists, unless(isZero(reached.value)))};
    }
    return reached;
}

} // namespace invar::prove
