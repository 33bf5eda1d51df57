#pragma once

#include "core/model/source_file.h"
#include "views/common/theme.h"
#include "views/selection.h"

namespace invar::views {

/// A remark between two lines of code.
struct Annotation {
    /// It stands below this line of the side.
    Side side = Side::New;
    int line = 0;
    QString text;
    theme::Tone tone = theme::Tone::Neutral;
    /// Where a click leads.
    std::optional<Focus> target;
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
    /// For a changed line, the one that it replaces or that replaces it, on whatever row.
    Sided<int> pair;
    /// A long line goes on over several rows, which count from zero.
    int part = 0;

    bool isCode() const { return kind == Kind::Same || kind == Kind::Changed; }
};

struct DiffLayout {
    /// Unchanged lines are folded, unless they are near a change or in one of these.
    QList<LineRange> kept;
    QList<Annotation> annotations;
    /// The removed lines of a change stand above the added ones, and not beside them.
    bool isUnified = false;
    /// The rows that a line takes. One each, if this is empty.
    std::function<int(Side, int)> partsOf;
};

QList<DiffRow> diffRows(const QList<LinePair>& pairs, const DiffLayout& layout);

/// Where each row of a line begins if it may be so many columns wide. It breaks after a space or a
/// sign where it can. A row after the first is indented by `continuationIndent`.
QList<int> wrapPoints(const QString& line, int columns);
int continuationIndent(const QString& line, int columns);

} // namespace invar::views
