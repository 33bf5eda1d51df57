#include "views/source/diff_rows.h"

#include <algorithm>

namespace invar::views {
namespace {

constexpr int contextLines = 3;
/// A fold takes a row itself, so hiding fewer lines gains nothing.
constexpr int shortestFold = 3;

std::vector<bool> visiblePairs(const QList<LinePair>& pairs, const QList<LineRange>& kept) {
    std::vector<bool> isVisible(pairs.size());
    for (qsizetype index = 0; index < pairs.size(); ++index) {
        const auto isKept = [&](const LineRange& range) {
            return range.first <= pairs[index].line[range.side]
                   && pairs[index].line[range.side] <= range.last;
        };
        if (pairs[index].isChanged || std::ranges::any_of(kept, isKept)) {
            std::fill(isVisible.begin() + std::max<qsizetype>(0, index - contextLines),
                      isVisible.begin() + std::min(pairs.size(), index + contextLines + 1), true);
        }
    }
    return isVisible;
}

class RowBuilder {
public:
    explicit RowBuilder(const DiffLayout& layout) : m_layout(layout) {
        for (int index = 0; index < layout.annotations.size(); ++index) {
            m_annotations[layout.annotations[index].side][layout.annotations[index].line].append(
                index);
        }
    }

    void addFold(const LinePair& first, int count) {
        m_rows.append({DiffRow::Kind::Fold, first.line, count});
    }

    void addPair(const LinePair& pair) {
        if (!pair.isChanged || !m_layout.isUnified) {
            addLines(pair, pair.line);
            return;
        }
        if (pair.line[Side::Old] != 0) {
            addLines(pair, {{pair.line[Side::Old], 0}});
        }
        if (pair.line[Side::New] != 0) {
            m_added.append(pair);
        }
    }

    /// The added lines of a unified change wait for the last removed one.
    void endChange() {
        for (const LinePair& pair : std::exchange(m_added, {})) {
            addLines(pair, {{0, pair.line[Side::New]}});
        }
    }

    const QList<DiffRow>& rows() const { return m_rows; }

private:
    void addLines(const LinePair& pair, const Sided<int>& lines) {
        int parts = 1;
        for (const Side side : allSides) {
            if (m_layout.partsOf && lines[side] != 0) {
                parts = std::max(parts, m_layout.partsOf(side, lines[side]));
            }
        }
        for (int part = 0; part < parts; ++part) {
            m_rows.append({pair.isChanged ? DiffRow::Kind::Changed : DiffRow::Kind::Same, lines, 0,
                           pair.line, part});
        }
        for (const Side side : allSides) {
            for (const int index :
                 lines[side] == 0 ? QList<int>() : m_annotations[side].value(lines[side])) {
                m_rows.append({DiffRow::Kind::Annotation, {}, index});
            }
        }
    }

    const DiffLayout& m_layout;
    Sided<QHash<int, QList<int>>> m_annotations;
    QList<LinePair> m_added;
    QList<DiffRow> m_rows;
};

/// Chinese, Japanese and Korean take two.
int columnsOf(QChar unit) {
    return unit.unicode() >= 0x2E80 && !unit.isSurrogate() ? 2 : 1;
}

/// The end of the row that begins at the start.
int endOfRow(const QString& line, int start, int columns) {
    int end = start;
    for (int used = 0; end < line.size() && (used += columnsOf(line[end])) <= columns;) {
        ++end;
    }
    if (end == line.size()) {
        return end;
    }
    for (int at = end; at > start + (end - start) / 2; --at) {
        if (QStringView(u" ,(").contains(line[at - 1]) || line[at] == '.') {
            return at;
        }
    }
    return std::max(start + 1, line[end].isLowSurrogate() ? end - 1 : end);
}

} // namespace

QList<DiffRow> diffRows(const QList<LinePair>& pairs, const DiffLayout& layout) {
    const std::vector<bool> isVisible = visiblePairs(pairs, layout.kept);
    RowBuilder builder(layout);
    for (qsizetype index = 0; index < pairs.size();) {
        if (!pairs[index].isChanged) {
            builder.endChange();
        }
        const auto from = isVisible.begin() + index;
        const auto hidden = static_cast<int>(std::find(from, isVisible.end(), true) - from);
        if (hidden >= shortestFold) {
            builder.addFold(pairs[index], hidden);
            index += hidden;
        } else {
            builder.addPair(pairs[index++]);
        }
    }
    builder.endChange();
    return builder.rows();
}

QList<int> wrapPoints(const QString& line, int columns) {
    QList<int> starts{0};
    for (int end = endOfRow(line, 0, columns); end < line.size();
         end = endOfRow(line, end, columns - continuationIndent(line, columns))) {
        starts.append(end);
    }
    return starts;
}

int continuationIndent(const QString& line, int columns) {
    const auto indent =
        std::ranges::find_if(line, [](QChar unit) { return unit != ' '; }) - line.begin();
    return std::min(static_cast<int>(indent) + 2, columns / 3);
}

} // namespace invar::views
