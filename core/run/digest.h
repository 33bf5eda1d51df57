#pragma once

#include <QStringList>

namespace invar::run {

/// 24 hexadecimal digits that stand for the parts, in their order.
QString digestOf(const QStringList& parts);
QString digestOfBytes(QByteArrayView bytes);

quint64 hashBytes(QByteArrayView bytes);
quint64 hashText(QStringView text);

/// Order matters. Sums of such hashes stand for unordered collections.
constexpr quint64 mixHash(quint64 seed, quint64 value) {
    quint64 mixed = (seed * 0xD6E8FEB86659FD93ULL + value + 1) * 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ (mixed >> 32)) * 0xBF58476D1CE4E5B9ULL;
    return mixed ^ (mixed >> 29);
}

} // namespace invar::run
