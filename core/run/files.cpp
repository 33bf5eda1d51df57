#include "core/run/files.h"

#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/compression.h"

#include <QDirIterator>
#include <QJsonObject>
#include <QSaveFile>

#include <fcntl.h>
#include <sys/stat.h>

namespace invar::run {
namespace {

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

void ageFiles(const QString& folder, std::chrono::seconds age) {
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QByteArray path = QFile::encodeName(entries.next());
        if (struct stat status{}; lstat(path, &status) == 0) {
            status.st_mtim.tv_sec -= age.count();
            const std::array times{status.st_atim, status.st_mtim};
            utimensat(AT_FDCWD, path, times.data(), AT_SYMLINK_NOFOLLOW);
        }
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
                   .remedy = Tr::tr("Delete the folder that holds it. Invar makes it again.")});
}

} // namespace invar::run
