#pragma once

#include "core/model/note.h"
#include "core/review/notes/lineage.h"

/// The user's notes and reviewed marks. Each function is one transaction, may be called on any
/// thread, and throws a Failure if it cannot be done.
namespace invar::review::notes {

struct Collection {
    /// The oldest first.
    QList<Note> notes;
    /// From a method's id or a file's path to the fingerprint that was reviewed.
    QHash<QString, QString> marks;
};

QString databaseFile();

/// Those of the review, of all that it was amended or rebased from, and of their commits. Of the
/// notes that came in a saved review, those are added that were never edited or removed here.
Collection load(const Lineage& review, const QList<Note>& received = {});

/// Returns the note as it was saved. If another window has changed it in the meantime, that version
/// stays, and this one gets a new id.
Note save(const Lineage& review, Note note);
/// Unless another window has changed it in the meantime.
void remove(const Lineage& review, const Note& note);

/// An empty fingerprint clears the mark.
void mark(const Lineage& review, const QString& subject, const QString& fingerprint);

/// Notes that went out for posting with that review. One that had gone out before keeps its mark.
void markExported(const QList<Note>& notes, const QString& rangeId);

/// By the id of a review's new commit, the notes that were written on it.
QHash<QString, int> countsByCommit();

} // namespace invar::review::notes
