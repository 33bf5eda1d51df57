#include "core/run/compression.h"

#include <memory>
#include <zstd.h>

namespace invar::run {
namespace {

constexpr int compressionLevel = 1;
/// A block of zstd takes at least four bytes and gives at most 128 KB, so only a damaged header
/// claims more.
constexpr unsigned long long bestPossibleRatio = 1 << 15;

} // namespace

QByteArray compress(QByteArrayView content) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const auto size = static_cast<std::size_t>(content.size());
    const std::size_t room = ZSTD_compressBound(size);
    QByteArray packed(static_cast<qsizetype>(room), Qt::Uninitialized);
    const std::size_t used =
        ZSTD_compress2(context.get(), packed.data(), room, content.data(), size);
    // With that much room, only memory can be lacking.
    if (ZSTD_isError(used) != 0) {
        throw std::bad_alloc();
    }
    return packed.first(static_cast<qsizetype>(used));
}

std::optional<QByteArray> decompress(QByteArrayView packed) {
    const auto packedSize = static_cast<std::size_t>(packed.size());
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packedSize);
    if (size / bestPossibleRatio > packedSize) {
        return std::nullopt;
    }
    QByteArray content(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (ZSTD_decompress(content.data(), size, packed.data(), packedSize) != size) {
        return std::nullopt;
    }
    return content;
}

} // namespace invar::run
