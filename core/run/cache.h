#pragma once

#include "core/run/job.h"

namespace invar::run {

/// Folders keyed by the content that they were made from. All of it is disposable.
///
/// An entry is `KIND/KEY/`. It counts only once its marker file exists, which is written last, so
/// a run that is killed leaves nothing that looks whole. Entries are made in place, because builds
/// keep absolute paths.
class Cache {
public:
    using Maker = std::function<void(const QString& folder)>;

    explicit Cache(const QString& root);

    const QString& root() const { return m_root; }

    /// The entry's folder, which is made first if it is missing. Waits for any other process that
    /// is making it.
    QString obtain(const QString& kind, const QString& key, const Job& job,
                   const Maker& make) const;
    /// The entry's folder, or an empty string.
    QString find(const QString& kind, const QString& key) const;
    void discard(const QString& kind, const QString& key) const;

    /// Removes the least recently used entries until the rest fit. Those used within the last hour
    /// stay, since a review may be reading them.
    void trim(qint64 mostBytes) const;

    /// Whether or not the entry exists. Looking there does not count as using it.
    QString folderOf(const QString& kind, const QString& key) const;

private:
    QString m_root;
};

} // namespace invar::run
