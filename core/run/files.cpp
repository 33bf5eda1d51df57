#include "core/run/files.h"

#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/compression.h"

#include <QDir>
#include <QJsonObject>
#include <QSaveFile>

namespace invar::run {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& reason) {
    throw Failure({.stage = "output",
                   .cause = Tr::tr("%1 cannot be written: %2.").arg(path, reason),
                   .remedy = Tr::tr("Check the folder's permissions and the free disk space.")});
}

void writeInPlace(const QString& path, const QByteArray& content) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()
        || !file.flush()) {
        failToWrite(path, file.errorString());
    }
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Failure({.stage = "cache",
                       .cause = Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()),
                       .remedy = Tr::tr("If it is in Invar's cache, run “invar cache clear”.")});
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& content) {
    createFolder(QFileInfo(path).absolutePath());
    // Renaming would put a file in the place of a pipe or a device.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        writeInPlace(path, content);
        return;
    }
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
    writeFile(path, compress(content));
}

QByteArray readCompressed(const QString& path) {
    std::optional<QByteArray> content = decompress(readFile(path));
    if (!content) {
        failAsDamaged(path);
    }
    return *std::move(content);
}

void failAsDamaged(const QString& path) {
    throw Failure({.stage = "cache",
                   .cause = Tr::tr("%1 is damaged.").arg(path),
                   .remedy = Tr::tr("Run “invar cache clear”. Invar makes it again.")});
}

} // namespace invar::run
