#pragma once

#include "app/arguments.h"
#include "core/review/storage/saved_review.h"

namespace invar::app {

/// Writes into the notes what the command line says. Returns all notes of the review, after that.
QList<Note> editNotes(const review::SavedReview& subject, const NoteEdits& edits);

/// Edits the notes, and lists them.
void manageNotes(Arguments arguments);

} // namespace invar::app
