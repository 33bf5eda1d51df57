#pragma once

#include "core/model/side.h"

#include <QStringList>

namespace invar {

/// Lines of the old text that gave way to lines of the new. Either part may be empty.
struct Hunk {
    /// Counted from 1. For an empty part, the line that follows it.
    Sided<int> start;
    Sided<int> count;

    bool operator==(const Hunk&) const = default;
};

/// The lines that stand beside each other. Zero where one side has none.
struct LinePair {
    Sided<int> line;
    bool isChanged = false;
};

struct SourceFile {
    /// Empty on a side that lacks the file.
    Sided<QString> path;
    Sided<QString> text;
    QList<Hunk> hunks;
    bool isChanged = false;
    /// Binary or too large to show. It then has no text.
    bool isBinary = false;
    /// Of a binary file, git's id of its new content.
    QString newBlob;

    const QString& latestPath() const;
    bool changesOnlyLineEndings() const;
    /// Without their endings.
    QStringList lines(Side side) const;
    /// The line of the new text that an old line became, or zero if it was edited.
    int newLineOf(int oldLine) const;
    bool isEdited(Side side, int line) const;
    /// All lines of both texts, from the top.
    QList<LinePair> linePairs() const;
};

} // namespace invar
