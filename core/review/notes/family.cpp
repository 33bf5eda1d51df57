#include "core/review/notes/family.h"

#include <QJsonDocument>

namespace invar::review::notes {

QString textOfJson(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject jsonIn(const QVariant& text) {
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

QVariant rowOf(const Lineage& review, const Transaction& database) {
    // The side before a root commit has no id, and NULL would equal nothing.
    const QVariantList ids{review.oldId.isEmpty() ? "none" : review.oldId, review.newId};
    database.run("INSERT OR IGNORE INTO reviews (old, new, lineage) VALUES (?, ?, ?)",
                 ids + QVariantList{textOfJson(review.toJson())});
    return database.run("SELECT id FROM reviews WHERE old = ? AND new = ?", ids).value(0).value(0);
}

Family familyOf(const Lineage& review, Kin kin, const Transaction& database) {
    std::map<QString, Lineage> others;
    for (const QVariantList& row : database.run("SELECT id, lineage FROM reviews")) {
        const Lineage other = Lineage::fromJson(jsonIn(row[1]));
        // Unrelated repositories get the same patch, such as a new version of a library.
        if (review.firstCommit.isEmpty() || other.firstCommit.isEmpty()
            || review.firstCommit == other.firstCommit) {
            others.emplace(row[0].toString(), other);
        }
    }
    QStringList rows;
    Family family;
    for (QList<Lineage> heirs{review}; !heirs.isEmpty();) {
        const Lineage heir = heirs.takeLast();
        if (kin == Kin::VersionsAndTheirCommits) {
            heirs.append({heir.parts.begin(), heir.parts.end()});
        }
        std::erase_if(others, [&](const auto& entry) {
            if (!heir.inherits(entry.second)) {
                return false;
            }
            rows.append(entry.first);
            heirs.append(entry.second);
            family.holdsReviewItself |=
                entry.second.newId == review.newId && entry.second.oldId == review.oldId;
            return true;
        });
    }
    family.rows = rows.join(',');
    return family;
}

} // namespace invar::review::notes
