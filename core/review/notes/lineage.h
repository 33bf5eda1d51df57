#pragma once

#include "core/model/report.h"

#include <QJsonObject>

namespace invar::review {

/// What tells that two reviews are of the same piece of work, before and after an amend or a
/// rebase. A range goes by its oldest commit, since a branch grows at its tip, or by most of its
/// commits.
struct Lineage {
    QString oldId;
    QString newId;
    bool isWorkTree = false;
    bool isRange = false;
    /// The author and the author's time, which both an amend and a rebase keep.
    QString authorship;
    QString subject;
    /// Gerrit's trailer.
    QString changeId;
    /// A digest of the changed lines.
    QString patch;
    QStringList paths;
    /// Of a range, its single commits, without their patches. Their notes belong to it too.
    std::vector<Lineage> parts;
    /// Of the whole history. Empty if it is not known.
    QString firstCommit;

    static Lineage of(const Report& report);
    static Lineage of(const Commit& commit);
    static Lineage fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// Whether the notes on the other belong to this one too.
    bool inherits(const Lineage& other) const;
};

} // namespace invar::review
