#pragma once

#include "core/review/notes/database.h"
#include "core/review/notes/lineage.h"

/// The stored reviews that are of the same piece of work as one at hand.
namespace invar::review::notes {

struct Family {
    /// Row ids, with commas between them.
    QString rows;
    bool holdsReviewItself = false;
};

enum class Kin : std::uint8_t { Versions, VersionsAndTheirCommits };

Family familyOf(const Lineage& review, Kin kin, const Transaction& database);

/// Adds the review if it is new.
QVariant rowOf(const Lineage& review, const Transaction& database);

QString textOfJson(const QJsonObject& json);
QJsonObject jsonIn(const QVariant& text);

} // namespace invar::review::notes
