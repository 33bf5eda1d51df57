#include "core/run/cache.h"

#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/disk.h"
#include "core/run/files.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <algorithm>
#include <sys/file.h>

namespace invar::run {
namespace {

constexpr int lockPollMilliseconds = 100;
constexpr qint64 defaultLimit = 4LL << 30;

/// It tells an entry from a folder that is not Invar's. Once the entry is finished, it holds its
/// size in bytes, or zero if that may grow. Its time is that of the last use.
QString markerOf(const QString& folder) {
    return folder + "/invar-entry";
}

/// Empty if the file cannot be read, or holds something else.
std::optional<qint64> numberIn(const QString& path) {
    QFile file(path);
    bool isNumber = false;
    const qint64 number =
        file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().toLongLong(&isNumber) : 0;
    return isNumber && number >= 0 ? std::optional(number) : std::nullopt;
}

qint64 sizeOfEntry(const QString& folder) {
    const qint64 stated = numberIn(markerOf(folder)).value_or(0);
    return stated > 0 ? stated : sizeOfFolder(folder);
}

void makeEntry(const QString& folder, const Cache::Maker& make) {
    removeFolder(folder);
    try {
        writeFile(markerOf(folder), {});
        make(folder);
        requireFreeSpace(folder);
    } catch (const Failure&) {
        // Whatever a tool said, a full disk is the cause.
        requireFreeSpace(folder);
        throw;
    }
    const qint64 bytes = sizeOfFolder(folder);
    writeFile(markerOf(folder), QByteArray::number(bytes));
    manifest::write(folder);
}

/// It stays while a review makes or holds it.
void removeUnlessUsed(const QString& folder) {
    QLockFile making(folder + ".lock");
    making.setStaleLockTime(0);
    // On a full disk no lock can be made, and that is when entries must go.
    const bool isBeingMade = !making.tryLock(0) && making.error() == QLockFile::LockFailedError;
    QFile marker(markerOf(folder));
    if (!isBeingMade && marker.open(QIODevice::ReadOnly)
        && flock(marker.handle(), LOCK_EX | LOCK_NB) == 0) {
        removeFolder(folder);
    }
}

/// The most recently used first.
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
    std::ranges::sort(markers, std::greater(),
                      [](const QFileInfo& marker) { return marker.lastModified(); });
    return markers;
}

} // namespace

void exclusively(const QString& path, const Job& job, const std::function<void()>& action) {
    QLockFile lock(path + ".lock");
    // A lock is stale only when its process is gone, however long a build takes.
    lock.setStaleLockTime(0);
    while (!lock.tryLock(lockPollMilliseconds)) {
        job.throwIfCancelled();
        if (lock.error() != QLockFile::LockFailedError) {
            requireFreeSpace(QFileInfo(path).path());
            throw Failure({.stage = "cache",
                           .cause = Tr::tr("%1 cannot be created.").arg(lock.fileName()),
                           .remedy = Tr::tr("Choose a writable folder with --cache-dir.")});
        }
    }
    action();
}

Cache::Cache(const QString& root) {
    createFolder(root);
    m_root = QDir(root).canonicalPath();
}

QString Cache::obtain(const QString& kind, const QString& key, const Job& job, const Maker& make,
                      manifest::Depth checked) const {
    QString folder = folderOf(kind, key);
    createFolder(m_root + '/' + kind);
    exclusively(folder, job, [&] {
        try {
            if (!manifest::holds(folder, checked)) {
                makeEntry(folder, make);
            }
        } catch (...) {
            removeFolder(folder);
            throw;
        }
        hold(folder);
    });
    return folder;
}

QString Cache::obtainEmpty(const QString& kind, const QString& key) const {
    return obtain(kind, key, Job(), [](const QString&) {});
}

bool Cache::contains(const QString& kind, const QString& key) const {
    return manifest::holds(folderOf(kind, key), manifest::Depth::TopLevel);
}

void Cache::discard(const QString& kind, const QString& key) const {
    removeFolder(folderOf(kind, key));
}

QString Cache::folderOf(const QString& kind, const QString& key) const {
    return m_root + '/' + kind + '/' + key;
}

qint64 Cache::limit() const {
    return numberIn(m_root + "/size-limit").value_or(defaultLimit);
}

void Cache::setLimit(qint64 bytes) const {
    writeFile(m_root + "/size-limit", QByteArray::number(bytes) + '\n');
}

QMap<QString, Cache::Usage> Cache::usage() const {
    QMap<QString, Usage> byKind;
    for (const QFileInfo& marker : markersBelow(m_root)) {
        Usage& usage = byKind[marker.path().section('/', -2, -2)];
        ++usage.entries;
        usage.bytes += sizeOfEntry(marker.path());
    }
    return byKind;
}

void Cache::trim(qint64 mostBytes) const {
    qint64 bytes = 0;
    for (const QFileInfo& marker : markersBelow(m_root)) {
        const bool isFinished = marker.size() > 0;
        bytes += isFinished ? sizeOfEntry(marker.path()) : 0;
        if (!isFinished || bytes > mostBytes) {
            removeUnlessUsed(marker.path());
        }
    }
}

void Cache::hold(const QString& folder) const {
    const std::scoped_lock lock(m_mutex);
    m_held.erase(folder);
    QFile& marker = m_held.try_emplace(folder, markerOf(folder)).first->second;
    if (marker.open(QIODevice::ReadWrite)) {
        flock(marker.handle(), LOCK_SH);
        marker.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
    }
}

} // namespace invar::run
