#pragma once

#include <QDateTime>
#include <QString>

namespace invar {

struct Commit {
    /// Empty for the side before a root commit.
    QString id;
    QString tree;
    QString author;
    QDateTime date;
    QString message;
    /// The first one. Empty for a root commit.
    QString parent;

    QString shortId() const { return id.left(7); }
    QString subject() const { return message.section('\n', 0, 0); }
};

/// `OLD..NEW`, or NEW alone for a root commit.
inline QString revisionOf(const QString& oldId, const QString& newId) {
    return oldId.isEmpty() ? newId : oldId + ".." + newId;
}

} // namespace invar
