#include "core/run/digest.h"

#include <xxhash.h>

namespace invar::run {

QString digestOf(const QStringList& parts) {
    return digestOfBytes(parts.join(QChar::Null).toUtf8());
}

QString digestOfBytes(QByteArrayView bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), static_cast<std::size_t>(bytes.size()));
    const auto hex = [](quint64 half) { return QString::number(half, 16).rightJustified(16, '0'); };
    return (hex(hash.low64) + hex(hash.high64)).left(24);
}

quint64 hashBytes(QByteArrayView bytes) {
    return XXH3_64bits(bytes.data(), static_cast<std::size_t>(bytes.size()));
}

quint64 hashText(QStringView text) {
    return XXH3_64bits(text.data(), static_cast<std::size_t>(text.size()) * sizeof(QChar));
}

} // namespace invar::run
