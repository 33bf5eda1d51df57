#include "core/review/notes/note_store.h"

#include "core/model/folders.h"
#include "core/review/notes/database.h"
#include "core/review/notes/note_json.h"

#include <QFile>
#include <QJsonDocument>
#include <QUuid>

#include <algorithm>

namespace invar::review::notes {
namespace {

using Access = Transaction::Access;

QString textOfJson(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject jsonIn(const QVariant& text) {
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

/// Adds the review if it is new.
QVariant rowOf(const Lineage& review, const Transaction& database) {
    // The side before a root commit has no id, and NULL would equal nothing.
    const QVariantList ids{review.oldId.isEmpty() ? "none" : review.oldId, review.newId};
    database.run("INSERT OR IGNORE INTO reviews (old, new, lineage) VALUES (?, ?, ?)",
                 ids + QVariantList{textOfJson(review.toJson())});
    return database.run("SELECT id FROM reviews WHERE old = ? AND new = ?", ids).value(0).value(0);
}

struct Family {
    /// Row ids, with commas between them.
    QString rows;
    bool holdsReviewItself = false;
};

Family familyOf(const Lineage& review, const Transaction& database) {
    std::map<QString, Lineage> others;
    for (const QVariantList& row : database.run("SELECT id, lineage FROM reviews")) {
        others.emplace(row[0].toString(), Lineage::fromJson(jsonIn(row[1])));
    }
    QStringList rows;
    Family family;
    for (QList<Lineage> heirs{review}; !heirs.isEmpty();) {
        const Lineage heir = heirs.takeLast();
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

Collection collectionOf(const Family& family, const Transaction& database) {
    Collection collection;
    for (const QVariantList& row :
         database.run("SELECT content, revision FROM notes WHERE NOT deleted AND review IN ("
                      + family.rows + ") ORDER BY rowid")) {
        collection.notes.append(noteFromJson(jsonIn(row[0])));
        collection.notes.last().revision = row[1].toInt();
    }
    for (const QVariantList& row :
         database.run("SELECT subject, fingerprint FROM marks WHERE review IN (" + family.rows
                      + ") ORDER BY id")) {
        collection.marks.insert(row[0].toString(), row[1].toString());
    }
    return collection;
}

/// The next amend may resemble this review and no earlier one, so it has to be known.
void keepInFamily(const Lineage& review) {
    try {
        const Transaction database(databaseFile(), Access::Write);
        rowOf(review, database);
        database.commit();
    } catch (const Failure&) {
        // A full disk must not hide the notes that were read. The next load tries again.
        return;
    }
}

void insert(const Note& note, const QVariant& review, const Transaction& database) {
    database.run("INSERT OR IGNORE INTO notes (id, review, revision, content) VALUES (?, ?, ?, ?)",
                 {note.id, review, note.revision, textOfJson(noteToJson(note))});
}

} // namespace

QString databaseFile() {
    return folders::userData() + "/notes.sqlite";
}

Collection load(const Lineage& review, const QList<Note>& received) {
    if (!QFile::exists(databaseFile())) {
        return {received};
    }
    Family family;
    Collection collection;
    {
        const Transaction database(databaseFile(), Access::Read);
        family = familyOf(review, database);
        collection = collectionOf(family, database);
        for (const Note& note : received) {
            if (database.run("SELECT 1 FROM notes WHERE id = ?", {note.id}).isEmpty()) {
                collection.notes.append(note);
            }
        }
    }
    std::ranges::stable_sort(collection.notes, {}, &Note::created);
    if (!family.rows.isEmpty() && !family.holdsReviewItself) {
        keepInFamily(review);
    }
    return collection;
}

Note save(const Lineage& review, Note note) {
    const Transaction database(databaseFile(), Access::Write);
    const QList<QVariantList> stored =
        database.run("SELECT revision FROM notes WHERE id = ?", {note.id});
    if (!stored.isEmpty() && stored[0][0].toInt() == note.revision) {
        database.run("UPDATE notes SET content = ?, revision = ?, deleted = 0 WHERE id = ?",
                     {textOfJson(noteToJson(note)), ++note.revision, note.id});
    } else {
        note.id = stored.isEmpty() ? note.id : QUuid::createUuid().toString(QUuid::WithoutBraces);
        note.revision = 1;
        insert(note, rowOf(review, database), database);
    }
    database.commit();
    return note;
}

void remove(const Lineage& review, const Note& note) {
    const Transaction database(databaseFile(), Access::Write);
    // A row stays, or opening a saved review would bring the note back.
    insert(note, rowOf(review, database), database);
    database.run("UPDATE notes SET deleted = 1 WHERE id = ? AND revision = ?",
                 {note.id, note.revision});
    database.commit();
}

void mark(const Lineage& review, const QString& subject, const QString& fingerprint) {
    const Transaction database(databaseFile(), Access::Write);
    database.run("INSERT OR REPLACE INTO marks (review, subject, fingerprint) VALUES (?, ?, ?)",
                 {rowOf(review, database), subject, fingerprint});
    database.commit();
}

QHash<QString, int> countsByCommit() {
    QHash<QString, int> counts;
    if (QFile::exists(databaseFile())) {
        const Transaction database(databaseFile(), Access::Read);
        for (const QVariantList& row :
             database.run("SELECT new, count(*) FROM notes JOIN reviews ON reviews.id = review "
                          "WHERE NOT deleted GROUP BY new")) {
            counts.insert(row[0].toString(), row[1].toInt());
        }
    }
    return counts;
}

} // namespace invar::review::notes
