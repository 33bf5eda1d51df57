#include "core/review/notes/note_store.h"

#include "core/model/folders.h"
#include "core/review/notes/family.h"
#include "core/review/notes/note_json.h"
#include "core/run/digest.h"

#include <QFile>
#include <QUuid>

#include <algorithm>

namespace invar::review::notes {
namespace {

using Access = Transaction::Access;

/// An edited note is one that its author has not had yet.
QString digestOfContent(const Note& note) {
    return run::digestOf({note.text.trimmed(), note.attachment.claim, note.isBlocking ? "!" : ""});
}

void addExports(QList<Note>& notes, const Transaction& database) {
    for (Note& note : notes) {
        note.exportedWith = database
                                .run("SELECT review FROM exports WHERE note = ? AND content = ?",
                                     {note.id, digestOfContent(note)})
                                .value(0)
                                .value(0)
                                .toString();
    }
}

/// A mark on one commit of a range says nothing about the range.
Collection collectionOf(const Lineage& review, const Family& versions,
                        const Transaction& database) {
    const Family family = familyOf(review, Kin::VersionsAndTheirCommits, database);
    Collection collection;
    for (const QVariantList& row :
         database.run("SELECT content, revision FROM notes WHERE NOT deleted AND review IN ("
                      + family.rows + ") ORDER BY rowid")) {
        collection.notes.append(noteFromJson(jsonIn(row[0])));
        collection.notes.last().revision = row[1].toInt();
    }
    for (const QVariantList& row :
         database.run("SELECT subject, fingerprint FROM marks WHERE review IN (" + versions.rows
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
        family = familyOf(review, Kin::Versions, database);
        collection = collectionOf(review, family, database);
        for (const Note& note : received) {
            if (database.run("SELECT 1 FROM notes WHERE id = ?", {note.id}).isEmpty()) {
                collection.notes.append(note);
            }
        }
        addExports(collection.notes, database);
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

void markExported(const QList<Note>& notes, const QString& rangeId) {
    if (notes.isEmpty()) {
        return;
    }
    const Transaction database(databaseFile(), Access::Write);
    for (const Note& note : notes) {
        database.run("INSERT OR IGNORE INTO exports (note, content, review) VALUES (?, ?, ?)",
                     {note.id, digestOfContent(note), rangeId});
    }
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
