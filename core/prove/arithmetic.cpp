#include "core/prove/arithmetic.h"

namespace invar::prove {
namespace {

/// Java shifts by the low five or six bits only.
expr distanceFor(const expr& value, const expr& distance) {
    return resized(distance, bitsOf(value)) & numberLike(value, bitsOf(value) - 1);
}

expr combine(Opcode op, const expr& left, const expr& right, Theory& theory) {
    switch (op) {
    case Opcode::Add:
        return left + right;
    case Opcode::Subtract:
        return left - right;
    case Opcode::Multiply:
        return left * right;
    case Opcode::Divide:
        return left / right;
    case Opcode::Remainder:
        return theory.remainder(left, right);
    case Opcode::ShiftLeft:
        return z3::shl(left, distanceFor(left, right));
    case Opcode::ShiftRight:
        return z3::ashr(left, distanceFor(left, right));
    case Opcode::ShiftUnsigned:
        return z3::lshr(left, distanceFor(left, right));
    case Opcode::And:
        return left & right;
    case Opcode::Or:
        return left | right;
    case Opcode::Xor:
        return left ^ right;
    default:
        return orderOf(left, right);
    }
}

} // namespace

expr calculate(const Instruction& instruction, const std::vector<expr>& operands, Theory& theory) {
    switch (instruction.op) {
    case Opcode::Constant:
        return theory.context().bv_val(static_cast<int64_t>(instruction.number),
                                       storedBitsOf(instruction.type));
    case Opcode::Literal: {
        const expr object = theory.anyValue('L');
        theory.addAxiom(object < 0);
        return object;
    }
    case Opcode::Opaque:
        return theory.anyValue(instruction.type);
    case Opcode::Negate:
        return -operands[0];
    case Opcode::Increment:
        return operands[0] + numberLike(operands[0], instruction.number);
    case Opcode::Convert:
        return widened(narrowed(operands[0], instruction.type), instruction.type);
    default:
        return combine(instruction.op, operands[0], operands[1], theory);
    }
}

expr relate(const expr& left, const QString& relation, const expr& right) {
    if (relation == "==" || relation == "!=") {
        return relation == "==" ? same(left, right) : unless(same(left, right));
    }
    if (relation == "<" || relation == ">=") {
        return relation == "<" ? left < right : left >= right;
    }
    return relation == ">" ? left > right : left <= right;
}

expr orderOf(const expr& left, const expr& right) {
    const auto number = [&](int value) { return left.ctx().bv_val(value, intBits); };
    return z3::ite(left < right, number(-1), z3::ite(left == right, number(0), number(1)));
}

} // namespace invar::prove
