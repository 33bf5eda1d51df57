#include "core/run/disk.h"

#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QDirIterator>
#include <QStorageInfo>

#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>

namespace invar::run {
namespace {

namespace fs = std::filesystem;

constexpr qint64 leastFreeBytes = 4 << 20;

fs::path nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

bool tryToLink(const fs::path& from, const fs::path& to) {
    std::error_code unsupported;
    fs::create_hard_link(from, to, unsupported);
    return !unsupported;
}

void copyEntry(const fs::directory_entry& from, const fs::path& to, bool isShared) {
    if (from.is_symlink()) {
        fs::copy_symlink(from, to);
    } else if (from.is_directory()) {
        fs::create_directory(to);
    } else if (from.is_regular_file() && !(isShared && tryToLink(from, to))) {
        fs::copy_file(from, to);
        fs::last_write_time(to, from.last_write_time());
    }
}

void makeFoldersWritable(const QString& folder) {
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QDir::Filters within =
        QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& inner : QDir(folder).entryInfoList(within)) {
        makeFoldersWritable(inner.filePath());
    }
}

} // namespace

qint64 sizeOfFolder(const QString& folder) {
    qint64 bytes = 0;
    QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        bytes += files.nextFileInfo().size();
    }
    return bytes;
}

void removeFolder(const QString& folder) {
    std::error_code refusal;
    fs::remove_all(nativePath(folder), refusal);
    if (refusal) {
        makeFoldersWritable(folder);
        fs::remove_all(nativePath(folder), refusal);
    }
}

void copyFolder(const QString& from, const QString& to,
                const std::function<bool(const QString&)>& isShared) {
    const fs::path source = nativePath(from);
    const fs::path target = nativePath(to);
    try {
        fs::create_directories(target);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
            const fs::path within = entry.path().lexically_relative(source);
            copyEntry(entry, target / within, isShared(QFile::decodeName(within.c_str())));
        }
    } catch (const fs::filesystem_error& error) {
        throw Failure(
            {.stage = "cache",
             .cause =
                 Tr::tr("%1 cannot be written: %2.").arg(to, qt_error_string(error.code().value())),
             .remedy = Tr::tr("Check the folder's permissions and the free disk space.")});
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

void requireFreeSpace(const QString& folder) {
    const QStorageInfo disk(folder);
    if (disk.bytesTotal() > 0 && disk.bytesAvailable() < leastFreeBytes) {
        throw Failure({.stage = "cache",
                       .cause = Tr::tr("The disk at %1 is full.").arg(disk.rootPath()),
                       .remedy = Tr::tr("Free some space, as with “invar cache clear”, or choose "
                                        "another disk with --cache-dir.")});
    }
}

} // namespace invar::run
