#include "views/source/diff_rows.h"

#include <algorithm>

namespace invar::views {
namespace {

constexpr int contextLines = 3;
/// A fold takes a row itself, so hiding fewer lines gains nothing.
constexpr int shortestFold = 3;

QList<DiffRow> alignedRows(const SourceFile& file) {
    QList<DiffRow> rows;
    Sided<int> next{{1, 1}};
    const auto addSameUpTo = [&](int oldLine) {
        while (next[Side::Old] < oldLine) {
            rows.append({DiffRow::Kind::Same, {{next[Side::Old]++, next[Side::New]++}}});
        }
    };
    for (const Hunk& hunk : file.hunks) {
        addSameUpTo(hunk.start[Side::Old]);
        for (int offset = 0; offset < std::ranges::max(hunk.count.values); ++offset) {
            DiffRow row{DiffRow::Kind::Changed};
            for (const Side side : allSides) {
                row.line[side] = offset < hunk.count[side] ? next[side]++ : 0;
            }
            rows.append(row);
        }
    }
    addSameUpTo(static_cast<int>(file.lines(Side::Old).size()) + 1);
    return rows;
}

std::vector<bool> visibleRows(const QList<DiffRow>& rows, const QList<LineRange>& kept) {
    std::vector<bool> isVisible(rows.size());
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const auto isKept = [&](const LineRange& range) {
            return range.first <= rows[index].line[range.side]
                   && rows[index].line[range.side] <= range.last;
        };
        if (rows[index].kind == DiffRow::Kind::Changed || std::ranges::any_of(kept, isKept)) {
            std::fill(isVisible.begin() + std::max<qsizetype>(0, index - contextLines),
                      isVisible.begin() + std::min(rows.size(), index + contextLines + 1), true);
        }
    }
    return isVisible;
}

void addWithAnnotations(QList<DiffRow>& rows, const DiffRow& row,
                        const QList<Annotation>& annotations) {
    rows.append(row);
    for (int index = 0; index < annotations.size(); ++index) {
        if (annotations[index].line == row.line[annotations[index].side]) {
            rows.append({DiffRow::Kind::Annotation, {}, index});
        }
    }
}

} // namespace

QList<DiffRow> diffRows(const SourceFile& file, const QList<LineRange>& kept,
                        const QList<Annotation>& annotations) {
    const QList<DiffRow> all = alignedRows(file);
    const std::vector<bool> isVisible = visibleRows(all, kept);
    QList<DiffRow> rows;
    for (qsizetype index = 0; index < all.size();) {
        const auto from = isVisible.begin() + index;
        const auto hidden = static_cast<int>(std::find(from, isVisible.end(), true) - from);
        if (hidden >= shortestFold) {
            rows.append({DiffRow::Kind::Fold, all[index].line, hidden});
            index += hidden;
        } else {
            addWithAnnotations(rows, all[index++], annotations);
        }
    }
    return rows;
}

Sided<std::pair<int, int>> changedParts(const Sided<QString>& lines) {
    const QString& before = lines[Side::Old];
    const QString& after = lines[Side::New];
    const auto start = static_cast<int>(std::ranges::mismatch(before, after).in1 - before.begin());
    const auto ends =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start);
    const auto common = start + static_cast<int>(ends.first - before.rbegin());
    return {{std::pair(start, static_cast<int>(before.size()) - common),
             std::pair(start, static_cast<int>(after.size()) - common)}};
}

} // namespace invar::views
