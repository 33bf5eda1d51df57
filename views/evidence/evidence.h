#pragma once

#include "core/model/note.h"
#include "views/selection.h"

namespace invar::views {

/// What backs the thing in focus.
struct Evidence {
    /// What it shows, in one line. Empty if that is nothing to attach to a note.
    QString claim;
    QString explanation;
    QString test;
    std::optional<Witness> witness;
    /// These two are empty unless generated calls show it.
    QList<Example> examples;
    Reproducer reproducer;
    QList<Citation> citations;
};

Evidence evidenceOf(const Selection& selection);

/// The hypothesis, if there is one, and else the evidence.
Attachment attachmentOf(const Selection& selection);
/// What a new note could be about, from the most specific to the whole review.
QList<Anchor> anchorsOf(const Selection& selection);

} // namespace invar::views
