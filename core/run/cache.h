#pragma once

#include "core/run/job.h"
#include "core/run/manifest.h"

#include <QFile>
#include <QMap>

#include <map>
#include <mutex>

namespace invar::run {

/// Folders keyed by the content that they were made from. All of it is disposable.
///
/// An entry is `KIND/KEY/`. It counts only if its manifest holds, which is written last, so neither
/// a killed run nor damage leaves anything that looks whole. Entries are made in place, because
/// builds keep absolute paths. Those that an instance has handed out stay while it lives.
class Cache {
public:
    using Maker = std::function<void(const QString& folder)>;

    struct Usage {
        int entries = 0;
        qint64 bytes = 0;
    };

    explicit Cache(const QString& root);

    const QString& root() const { return m_root; }

    /// The entry's folder, which is made first if it is missing or damaged. Waits for any other
    /// process that is making it.
    QString obtain(const QString& kind, const QString& key, const Job& job, const Maker& make,
                   manifest::Depth checked = manifest::Depth::Everything) const;
    /// For what grows over time, and has checks of its own.
    QString obtainEmpty(const QString& kind, const QString& key) const;
    bool contains(const QString& kind, const QString& key) const;
    void discard(const QString& kind, const QString& key) const;
    /// Whether or not the entry exists. Looking there does not count as using it.
    QString folderOf(const QString& kind, const QString& key) const;

    /// In bytes. It is kept in the cache's folder.
    qint64 limit() const;
    void setLimit(qint64 bytes) const;
    /// By kind.
    QMap<QString, Usage> usage() const;
    /// Removes what killed runs left, and the least recently used entries until the rest fit.
    void trim(qint64 mostBytes) const;

private:
    void hold(const QString& folder) const;

    QString m_root;
    mutable std::mutex m_mutex;
    /// The open markers, each with a shared lock.
    mutable std::map<QString, QFile> m_held;
};

/// Runs the action while no other thread or process does so for the same path.
void exclusively(const QString& path, const Job& job, const std::function<void()>& action);

} // namespace invar::run
