#pragma once

#include "core/model/source_file.h"
#include "views/common/theme.h"

namespace invar::views {

/// A remark between two lines of code.
struct Annotation {
    /// It stands below this line of the side.
    Side side = Side::New;
    int line = 0;
    QString text;
    theme::Tone tone = theme::Tone::Neutral;
    /// The change that a click selects, or -1.
    int change = -1;
};

struct LineRange {
    Side side = Side::New;
    int first = 0;
    int last = 0;

    bool operator==(const LineRange&) const = default;
};

/// Both sides share one list of rows, so that they scroll as one.
struct DiffRow {
    enum class Kind : std::uint8_t { Same, Changed, Fold, Annotation };

    Kind kind = Kind::Same;
    /// Zero where a side has a filler. For a fold, its first hidden line.
    Sided<int> line;
    /// For a fold, the number of hidden lines. For an annotation, its index.
    int number = 0;
};

/// Unchanged lines are folded, unless they are near a change or in one of the kept ranges.
QList<DiffRow> diffRows(const SourceFile& file, const QList<LineRange>& kept,
                        const QList<Annotation>& annotations);

/// The parts of two lines that differ, after their common beginning and end: offset and length.
Sided<std::pair<int, int>> changedParts(const Sided<QString>& lines);

} // namespace invar::views
