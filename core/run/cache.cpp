#include "core/run/cache.h"

#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/files.h"

#include <QDateTime>
#include <QDirIterator>
#include <QLockFile>

#include <algorithm>

namespace invar::run {
namespace {

constexpr int lockPollMilliseconds = 100;
constexpr int protectedSeconds = 3600;

/// It holds the entry's size in bytes, and its time is that of the last use.
QString markerOf(const QString& folder) {
    return folder + "/invar-entry";
}

bool touch(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)
           && file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
}

qint64 sizeOf(const QString& folder) {
    qint64 bytes = 0;
    QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        bytes += files.nextFileInfo().size();
    }
    return bytes;
}

void remove(const QString& folder) {
    QFile::remove(markerOf(folder));
    QDir(folder).removeRecursively();
}

void waitFor(QLockFile& lock, const Job& job) {
    // A lock is stale only when its process is gone, however long a build takes.
    lock.setStaleLockTime(0);
    while (!lock.tryLock(lockPollMilliseconds)) {
        job.throwIfCancelled();
        if (lock.error() != QLockFile::LockFailedError) {
            throw Failure({.stage = "cache",
                           .cause = Tr::tr("%1 cannot be created.").arg(lock.fileName()),
                           .remedy = Tr::tr("Choose a writable folder with --cache-dir.")});
        }
    }
}

QFileInfoList markersBelow(const QString& root) {
    QFileInfoList markers;
    const QDir::Filters folders = QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& kind : QDir(root).entryInfoList(folders)) {
        for (const QFileInfo& entry : QDir(kind.filePath()).entryInfoList(folders)) {
            if (const QFileInfo marker(markerOf(entry.filePath())); marker.exists()) {
                markers.append(marker);
            }
        }
    }
    return markers;
}

} // namespace

Cache::Cache(const QString& root) {
    createFolder(root);
    m_root = QDir(root).canonicalPath();
}

QString Cache::obtain(const QString& kind, const QString& key, const Job& job,
                      const Maker& make) const {
    QString folder = folderOf(kind, key);
    createFolder(m_root + '/' + kind);
    QLockFile lock(folder + ".lock");
    waitFor(lock, job);
    if (touch(markerOf(folder))) {
        return folder;
    }
    remove(folder);
    createFolder(folder);
    try {
        make(folder);
    } catch (...) {
        remove(folder);
        throw;
    }
    writeFile(markerOf(folder), QByteArray::number(sizeOf(folder)));
    return folder;
}

QString Cache::find(const QString& kind, const QString& key) const {
    const QString folder = folderOf(kind, key);
    return touch(markerOf(folder)) ? folder : QString();
}

void Cache::discard(const QString& kind, const QString& key) const {
    remove(folderOf(kind, key));
}

void Cache::trim(qint64 mostBytes) const {
    QFileInfoList markers = markersBelow(m_root);
    std::ranges::sort(markers, std::greater(),
                      [](const QFileInfo& marker) { return marker.lastModified(); });
    const QDateTime inUseSince = QDateTime::currentDateTime().addSecs(-protectedSeconds);
    qint64 bytes = 0;
    for (const QFileInfo& marker : markers) {
        QFile file(marker.filePath());
        bytes += file.open(QIODevice::ReadOnly) ? file.readAll().toLongLong() : 0;
        if (bytes > mostBytes && marker.lastModified() < inUseSince) {
            remove(marker.path());
        }
    }
}

QString Cache::folderOf(const QString& kind, const QString& key) const {
    return m_root + '/' + kind + '/' + key;
}

} // namespace invar::run
