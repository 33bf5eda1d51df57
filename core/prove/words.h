#pragma once

#include <QString>

#include <z3++.h>

/// Java's values as bit-vectors. The helpers fold what is known at once, which decides most
/// aliasing.
namespace invar::prove {

using z3::expr;

/// A reference is a number: zero for null, positive for an object that the proof saw being made.
/// That is room enough, since a condition speaks of far fewer references.
inline constexpr unsigned referenceBits = 16;
inline constexpr unsigned intBits = 32;

/// Thrown for what the prover cannot express. All that rests on it stays unknown.
struct NotModelled {
    QString reason;
};

/// In a field or an array.
unsigned storedBitsOf(char kind);
/// From a field or an array to a register, and back.
expr widened(const expr& stored, char kind);
expr narrowed(const expr& value, char kind);

inline unsigned bitsOf(const expr& value) {
    return value.get_sort().bv_size();
}
/// Cut, or extended by its sign.
expr resized(const expr& value, unsigned bits);
inline expr numberLike(const expr& other, qint64 number) {
    return other.ctx().bv_val(static_cast<int64_t>(number), bitsOf(other));
}

expr same(const expr& left, const expr& right);
inline expr isZero(const expr& value) {
    return same(value, numberLike(value, 0));
}
expr both(const expr& left, const expr& right);
expr unless(const expr& truth);
expr choose(const expr& condition, const expr& ifSo, const expr& ifNot);
/// `from <= index < end`
expr isWithin(const expr& index, const expr& from, const expr& end);

} // namespace invar::prove
