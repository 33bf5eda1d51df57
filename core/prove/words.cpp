#include "core/prove/words.h"

namespace invar::prove {

unsigned storedBitsOf(char kind) {
    switch (kind) {
    case 'Z':
        return 1;
    case 'B':
        return 8;
    case 'C':
    case 'S':
        return 16;
    case 'J':
    case 'D':
        return 64;
    default:
        return kind == 'L' ? referenceBits : intBits;
    }
}

expr widened(const expr& stored, char kind) {
    if (kind == 'Z' || kind == 'C') {
        return z3::zext(stored, intBits - bitsOf(stored));
    }
    return kind == 'B' || kind == 'S' ? resized(stored, intBits) : stored;
}

expr narrowed(const expr& value, char kind) {
    return resized(value, storedBitsOf(kind));
}

expr resized(const expr& value, unsigned bits) {
    if (bits == bitsOf(value)) {
        return value;
    }
    return bits < bitsOf(value) ? value.extract(bits - 1, 0)
                                : z3::sext(value, bits - bitsOf(value));
}

expr same(const expr& left, const expr& right) {
    if (z3::eq(left, right) || (left.is_numeral() && right.is_numeral())) {
        return left.ctx().bool_val(z3::eq(left, right));
    }
    return left == right;
}

expr both(const expr& left, const expr& right) {
    if (left.is_true() || right.is_false()) {
        return right;
    }
    return right.is_true() || left.is_false() ? left : left && right;
}

expr unless(const expr& truth) {
    return truth.is_true() || truth.is_false() ? truth.ctx().bool_val(truth.is_false()) : !truth;
}

expr choose(const expr& condition, const expr& ifSo, const expr& ifNot) {
    if (condition.is_true() || z3::eq(ifSo, ifNot)) {
        return ifSo;
    }
    return condition.is_false() ? ifNot : z3::ite(condition, ifSo, ifNot);
}

expr isWithin(const expr& index, const expr& from, const expr& end) {
    return from <= index && index < end;
}

} // namespace invar::prove
