#include "core/prove/execution.h"

namespace invar::prove {

void Execution::access() {
    const Instruction& instruction = current();
    switch (instruction.op) {
    case Opcode::Load:
    case Opcode::Store:
        return accessElement();
    case Opcode::Length:
        checkNotNull(input(0));
        return give(m_theory.lengthOf(input(0)));
    case Opcode::New: {
        const expr object = m_theory.newObject(instruction.owner);
        m_state.heap = m_conditions.withBlankObject(m_state.heap, object, instruction.owner);
        return give(object);
    }
    case Opcode::NewArray:
        return give(newArray(input(0), instruction.descriptor));
    case Opcode::Cast:
    case Opcode::InstanceOf:
        return testType();
    case Opcode::Lock:
        return checkNotNull(input(0));
    case Opcode::Unlock:
        return;
    default:
        return accessField();
    }
}

void Execution::accessField() {
    const Instruction& instruction = current();
    const bool isStatic = instruction.op <= Opcode::PutStatic;
    const bool reads = instruction.op == Opcode::GetStatic || instruction.op == Opcode::GetField;
    const expr object = isStatic ? m_theory.null() : input(0);
    if (!isStatic) {
        checkNotNull(object);
    }
    const java::Declaration* field =
        m_conditions.linker().bytecode().findField(instruction.owner, instruction.name);
    if (field == nullptr || field->descriptor != instruction.descriptor) {
        give(m_theory.anyValue(java::kindOfType(instruction.descriptor)));
    } else if (reads) {
        const expr value = m_state.heap.field(*field, object);
        assumeTypeOf(value, *field);
        give(value);
    } else {
        m_state.heap = m_state.heap.withField(*field, object, input(isStatic ? 0 : 1));
    }
}

void Execution::assumeTypeOf(const expr& array, const java::Declaration& field) {
    const bool isOfPrimitives = field.descriptor.size() == 2;
    if (isOfPrimitives || m_conditions.encapsulation().exact.contains(&field)) {
        m_state.assume(isZero(array) || m_theory.hasType(array, field.descriptor));
    }
}

void Execution::accessElement() {
    const expr array = input(0);
    const expr index = input(1).simplify();
    checkNotNull(array);
    check(isWithin(index, m_theory.integer(0), m_theory.lengthOf(array)),
          "ArrayIndexOutOfBoundsException", Fault::BadIndex);
    const Place place = Place::ofElements(current().type);
    const Region elements = m_state.heap.at(place);
    if (current().op == Opcode::Load) {
        return give(widened(elements.read(array, index), place.kind));
    }
    if (place.kind == 'L' && !isZero(input(2)).is_true()) {
        check(isZero(input(2)) || m_theory.hasType(array, "[Ljava/lang/Object;")
                  || m_theory.anyTruth(),
              "ArrayStoreException");
    }
    m_state.heap =
        m_state.heap.with(place, elements.written(array, index, narrowed(input(2), place.kind)));
}

void Execution::testType() {
    const expr object = input(0);
    const std::optional<bool> known =
        m_conditions.linker().bytecode().isA(m_theory.typeOfNew(object), current().owner);
    const expr fits = known ? m_theory.context().bool_val(*known) : m_theory.anyTruth();
    if (current().op == Opcode::Cast) {
        check(isZero(object) || fits, "ClassCastException");
        give(object);
    } else {
        give(choose(both(unless(isZero(object)), fits), m_theory.integer(1), m_theory.integer(0)));
    }
}

expr Execution::newArray(const expr& length, const QString& descriptor) {
    check(length >= 0, "NegativeArraySizeException");
    const expr array = m_theory.newObject(descriptor);
    m_state.assume(m_theory.lengthOf(array) == length);
    if (!descriptor.isEmpty()) {
        const Place place = Place::ofElements(java::kindOfType(descriptor.mid(1)));
        const auto all = [](const expr& index) { return index.ctx().bool_val(true); };
        const auto zero = [place](const expr& index) {
            return index.ctx().bv_val(0, storedBitsOf(place.kind));
        };
        m_state.heap =
            m_state.heap.with(place, m_state.heap.at(place).overwritten(array, all, zero));
    }
    return array;
}

} // namespace invar::prove
