#include "core/prove/arithmetic.h"
#include "core/prove/execution.h"

namespace invar::prove {

void Execution::call() {
    if (current().op != Opcode::CallStatic) {
        checkNotNull(input(0));
    }
    const Target& target = m_conditions.linker().targetOf(current());
    if (target.routine != nullptr) {
        return follow(target);
    }
    if (target.intrinsic > Intrinsic::Partial) {
        return callIntrinsic(target.intrinsic);
    }
    if (target.intrinsic == Intrinsic::None) {
        m_conditions.callUnknown(m_state);
    }
    const char kind = java::kindOfType(java::resultTypeIn(current().descriptor));
    const expr result = m_theory.anyValue(kind);
    if (target.intrinsic != Intrinsic::Total) {
        mayThrowAnything();
    } else if (kind == 'L') {
        m_state.assume(unless(isZero(result)));
    }
    give(result);
}

void Execution::follow(const Target& target) {
    std::vector<expr> inputs;
    inputs.reserve(current().inputs.size());
    for (int position = 0; position < current().inputs.size(); ++position) {
        inputs.push_back(input(position));
    }
    const Activation callee = m_conditions.call(target, inputs, m_state);
    for (const Exit& exit : callee.exits) {
        if (exit.threw) {
            raise({exit.state.guard, exit.state.heap, m_state.registers}, *exit.state.registers[1],
                  exit.fault);
        }
    }
    const std::optional<State> end = callee.exitWhere([](const Exit& exit) { return !exit.threw; });
    m_state.guard = end ? end->guard : m_theory.context().bool_val(false);
    if (end) {
        m_state.heap = end->heap;
        give(*end->registers[0]);
    }
}

void Execution::callIntrinsic(Intrinsic intrinsic) {
    const expr first = input(0);
    switch (intrinsic) {
    case Intrinsic::Absolute:
        return give(z3::ite(first < 0, -first, first));
    case Intrinsic::Minimum:
        return give(z3::ite(first < input(1), first, input(1)));
    case Intrinsic::Maximum:
        return give(z3::ite(first < input(1), input(1), first));
    case Intrinsic::Compare:
        return give(orderOf(first, input(1)));
    case Intrinsic::RequireNonNull:
        check(unless(isZero(first)), "NullPointerException");
        return give(first);
    case Intrinsic::Copy:
        return copyArray();
    case Intrinsic::Fill:
        return fillArray();
    default:
        return copyElements();
    }
}

void Execution::copyArray() {
    const expr source = input(0);
    checkNotNull(source);
    const expr oldLength = m_theory.lengthOf(source);
    const expr copy = newArray(current().inputs.size() > 1 ? input(1) : oldLength, {});
    m_state.assume(m_theory.haveOneType(copy, source));
    m_state.heap = m_state.heap.withElements([=](const Place&, const Region& elements) {
        const auto all = [](const expr& index) { return index.ctx().bool_val(true); };
        return elements.overwritten(copy, all, [=](const expr& index) {
            const expr value = elements.read(source, index);
            return z3::ite(index < oldLength, value, numberLike(value, 0));
        });
    });
    give(copy);
}

void Execution::fillArray() {
    const expr array = input(0);
    checkNotNull(array);
    const bool isWhole = current().inputs.size() == 2;
    const expr from = isWhole ? m_theory.integer(0) : input(1);
    const expr end = isWhole ? m_theory.lengthOf(array) : input(2);
    const Place place = Place::ofElements(java::kindOfType(current().descriptor.mid(2)));
    expr value = narrowed(input(isWhole ? 1 : 3), place.kind);
    check(from <= end, "IllegalArgumentException");
    check(from >= 0 && end <= m_theory.lengthOf(array), "ArrayIndexOutOfBoundsException",
          Fault::BadIndex);
    if (place.kind == 'L') {
        check(isZero(value) || m_theory.anyTruth(), "ArrayStoreException");
    }
    const auto isFilled = [=](const expr& index) { return isWithin(index, from, end); };
    m_state.heap = m_state.heap.with(
        place,
        m_state.heap.at(place).overwritten(array, isFilled, [=](const expr&) { return value; }));
}

void Execution::copyElements() {
    const expr source = input(0);
    const expr from = input(1);
    const expr destination = input(2);
    const expr to = input(3);
    const expr count = input(4);
    checkNotNull(source);
    checkNotNull(destination);
    // Arrays of two types may be refused at once, or after some elements.
    const expr isRefused =
        both(unless(m_theory.haveOneType(source, destination)), m_theory.anyTruth());
    if (!isRefused.is_false()) {
        State refused = m_state.where(isRefused);
        refused.heap = m_theory.forgotten(refused.heap, {.elements = {'L'}});
        raise(refused, m_theory.newObject("java.lang.ArrayStoreException"));
        m_state.assume(!isRefused);
    }
    checkRange(source, from, count);
    checkRange(destination, to, count);
    m_state.heap = m_state.heap.withElements([=](const Place&, const Region& elements) {
        const auto isCopied = [=](const expr& index) { return isWithin(index, to, to + count); };
        return elements.overwritten(destination, isCopied, [=](const expr& index) {
            return elements.read(source, (index - to + from).simplify());
        });
    });
}

void Execution::checkRange(const expr& array, const expr& from, const expr& count) {
    check(from >= 0 && count >= 0 && count <= m_theory.lengthOf(array) - from,
          "ArrayIndexOutOfBoundsException", Fault::BadIndex);
}

} // namespace invar::prove
