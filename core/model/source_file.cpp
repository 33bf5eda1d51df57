#include "core/model/source_file.h"

#include <algorithm>

namespace invar {

const QString& SourceFile::latestPath() const {
    return path[path[Side::New].isEmpty() ? Side::Old : Side::New];
}

bool SourceFile::changesOnlyLineEndings() const {
    return text[Side::Old] != text[Side::New] && lines(Side::Old) == lines(Side::New);
}

QStringList SourceFile::lines(Side side) const {
    QStringList result = QString(text[side]).replace("\r\n", "\n").split('\n');
    if (result.last().isEmpty()) {
        result.removeLast();
    }
    return result;
}

int SourceFile::newLineOf(int oldLine) const {
    if (isEdited(Side::Old, oldLine)) {
        return 0;
    }
    int line = oldLine;
    for (const Hunk& hunk : hunks) {
        if (hunk.start[Side::Old] <= oldLine) {
            line += hunk.count[Side::New] - hunk.count[Side::Old];
        }
    }
    return line;
}

bool SourceFile::isEdited(Side side, int line) const {
    return std::ranges::any_of(hunks, [&](const Hunk& hunk) {
        return hunk.start[side] <= line && line < hunk.start[side] + hunk.count[side];
    });
}

QList<LinePair> SourceFile::linePairs() const {
    QList<LinePair> pairs;
    Sided<int> next{{1, 1}};
    const auto addSameUpTo = [&](int oldLine) {
        while (next[Side::Old] < oldLine) {
            pairs.append(LinePair{.line = {{next[Side::Old]++, next[Side::New]++}}});
        }
    };
    for (const Hunk& hunk : hunks) {
        addSameUpTo(hunk.start[Side::Old]);
        for (int offset = 0; offset < std::ranges::max(hunk.count.values); ++offset) {
            LinePair pair{.isChanged = true};
            for (const Side side : allSides) {
                pair.line[side] = offset < hunk.count[side] ? next[side]++ : 0;
            }
            pairs.append(pair);
        }
    }
    addSameUpTo(static_cast<int>(lines(Side::Old).size()) + 1);
    return pairs;
}

} // namespace invar
