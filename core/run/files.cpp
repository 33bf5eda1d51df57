#include "core/run/files.h"

#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QDir>
#include <QJsonObject>
#include <QSaveFile>

#include <memory>
#include <zstd.h>

namespace invar::run {
namespace {

constexpr int compressionLevel = 1;
/// Far beyond what zstd reaches on a trace, so only a damaged header claims more.
constexpr unsigned long long bestPlausibleRatio = 100'000;

[[noreturn]] void failToWrite(const QString& path, const QString& reason) {
    throw Failure({.stage = "output",
                   .cause = Tr::tr("%1 cannot be written: %2.").arg(path, reason),
                   .remedy = Tr::tr("Check the folder's permissions and the free disk space.")});
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Failure({.stage = "cache",
                       .cause = Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()),
                       .remedy = Tr::tr("If it is in Invar's cache, delete the cache folder.")});
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& content) {
    createFolder(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()
        || !file.commit()) {
        failToWrite(path, file.errorString());
    }
}

void writeLines(const QString& path, const QStringList& lines) {
    writeFile(path, lines.join('\n').toUtf8());
}

void createFolder(const QString& path) {
    if (!QDir().mkpath(path)) {
        failToWrite(path, Tr::tr("the folder cannot be created"));
    }
}

QJsonDocument readJson(const QString& path) {
    const QJsonDocument document = QJsonDocument::fromJson(readFile(path));
    if (document.isNull()) {
        failAsDamaged(path);
    }
    return document;
}

void writeJson(const QString& path, const QJsonObject& object) {
    writeFile(path, QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void writeCompressed(const QString& path, QByteArrayView content) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const auto size = static_cast<std::size_t>(content.size());
    const std::size_t room = ZSTD_compressBound(size);
    QByteArray packed(static_cast<qsizetype>(room), Qt::Uninitialized);
    const std::size_t used =
        ZSTD_compress2(context.get(), packed.data(), room, content.data(), size);
    if (ZSTD_isError(used) != 0) {
        failToWrite(path, ZSTD_getErrorName(used));
    }
    packed.truncate(static_cast<qsizetype>(used));
    writeFile(path, packed);
}

QByteArray readCompressed(const QString& path) {
    const QByteArray packed = readFile(path);
    const auto packedSize = static_cast<std::size_t>(packed.size());
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packedSize);
    if (size / bestPlausibleRatio > packedSize) {
        failAsDamaged(path);
    }
    QByteArray content(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (ZSTD_decompress(content.data(), size, packed.data(), packedSize) != size) {
        failAsDamaged(path);
    }
    return content;
}

void failAsDamaged(const QString& path) {
    throw Failure({.stage = "cache",
                   .cause = Tr::tr("%1 is damaged.").arg(path),
                   .remedy = Tr::tr("Delete the folder that holds it. Invar makes it again.")});
}

} // namespace invar::run
