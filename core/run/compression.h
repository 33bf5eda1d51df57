#pragma once

#include <QByteArray>

#include <optional>

namespace invar::run {

/// With zstd and its checksum.
QByteArray compress(QByteArrayView content);
/// Empty if the bytes are damaged.
std::optional<QByteArray> decompress(QByteArrayView packed);

} // namespace invar::run
