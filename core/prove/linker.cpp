#include "core/prove/linker.h"

namespace invar::prove {
namespace {

/// In instructions, with all that the method calls.
constexpr qsizetype largestFollowed = 400;

int lastOf(const Routine& routine) {
    return static_cast<int>(routine.code.size()) - 1;
}

} // namespace

Place Place::ofField(const java::Declaration& field) {
    return {&field, java::kindOfType(field.descriptor)};
}

Place Place::ofElements(char kind) {
    return {nullptr, kind == 'Z' ? 'B' : kind};
}

bool Effects::covers(const Place& place) const {
    return isUnknown
           || (place.field == nullptr ? elements.contains(place.kind)
                                      : fields.contains(place.field));
}

const Target& Linker::targetOf(const Instruction& call) const {
    const auto [known, isNew] = m_targets.try_emplace(&call);
    if (isNew) {
        const Target bound = boundTarget(call);
        const bool isFollowed =
            bound.routine != nullptr
            && (bound.routine->owner == m_subject.name || isSmallAndFinite(*bound.routine));
        known->second = isFollowed ? bound : Target{.intrinsic = intrinsicOf(call, m_bytecode)};
    }
    return known->second;
}

Target Linker::boundTarget(const Instruction& call) const {
    const Routine* routine = m_bytecode.findRoutine(call);
    if (routine == nullptr || routine->code.isEmpty()) {
        return {};
    }
    const java::CompiledClass& owner = *m_bytecode.findClass(call.owner);
    if (call.op != Opcode::CallVirtual || routine->is(Access::Private) || routine->is(Access::Final)
        || owner.is(Access::Final)) {
        return {routine};
    }
    if (owner.is(Access::Interface) || isOverridden(call, *routine)) {
        return {};
    }
    return {.routine = routine, .mayBeOverridden = true};
}

bool Linker::isOverridden(const Instruction& call, const Routine& routine) const {
    const auto takesItsPlace = [&](const Routine& other) {
        return &other != &routine && other.name == call.name && other.descriptor == call.descriptor
               && m_bytecode.isA(other.owner, call.owner).value_or(false);
    };
    return std::ranges::any_of(m_bytecode.classes(), [&](const auto& entry) {
        return std::ranges::any_of(entry.second.routines, takesItsPlace);
    });
}

bool Linker::isSmallAndFinite(const Routine& routine) const {
    QList<const Routine*> reached{&routine};
    qsizetype size = 0;
    for (qsizetype next = 0; next < reached.size() && size <= largestFollowed; ++next) {
        size += reached[next]->code.size();
        for (const Instruction& instruction : reached[next]->code) {
            const Routine* callee =
                instruction.isCall() ? boundTarget(instruction).routine : nullptr;
            if (callee == &routine) {
                return false;
            }
            if (callee != nullptr && !reached.contains(callee)) {
                reached.append(callee);
            }
        }
    }
    return size <= largestFollowed;
}

QSet<const Routine*> Linker::calleesOf(const Routine& routine, int first, int last) const {
    QSet<const Routine*> reached;
    const std::function<void(const Routine&, int, int)> visit = [&](const Routine& caller, int from,
                                                                    int to) {
        for (int index = from; index <= to; ++index) {
            const Instruction& each = caller.code[index];
            const Routine* callee = each.isCall() ? targetOf(each).routine : nullptr;
            if (callee != nullptr && !reached.contains(callee)) {
                reached.insert(callee);
                visit(*callee, 0, lastOf(*callee));
            }
        }
    };
    visit(routine, first, last);
    return reached;
}

QSet<const Routine*> Linker::reachOf(const Routine& routine) const {
    return calleesOf(routine, 0, lastOf(routine)) << &routine;
}

bool Linker::isRecursive(const Routine& routine) const {
    return calleesOf(routine, 0, lastOf(routine)).contains(&routine);
}

Effects Linker::effectsOf(const Routine& routine, int first, int last) const {
    Effects effects;
    for (int index = first; index <= last; ++index) {
        addEffect(routine.code[index], effects);
    }
    for (const Routine* callee : calleesOf(routine, first, last)) {
        for (const Instruction& instruction : callee->code) {
            addEffect(instruction, effects);
        }
    }
    return effects;
}

Effects Linker::effectsOf(const Routine& routine) const {
    return effectsOf(routine, 0, lastOf(routine));
}

void Linker::addEffect(const Instruction& instruction, Effects& effects) const {
    if (instruction.op == Opcode::PutField || instruction.op == Opcode::PutStatic) {
        effects.fields.insert(m_bytecode.findField(instruction.owner, instruction.name));
    } else if (instruction.op == Opcode::Store) {
        effects.elements.insert(instruction.type);
    } else if (instruction.isCall()) {
        const Target& target = targetOf(instruction);
        if (target.intrinsic >= Intrinsic::Copy) {
            effects.elements += {'B', 'C', 'S', 'I', 'J', 'F', 'D', 'L'};
        }
        effects.isUnknown |= target.routine == nullptr && target.intrinsic == Intrinsic::None;
    }
}

} // namespace invar::prove
