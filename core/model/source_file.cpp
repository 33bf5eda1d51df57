#include "core/model/source_file.h"

#include <algorithm>

namespace invar {

const QString& SourceFile::latestPath() const {
    return path[path[Side::New].isEmpty() ? Side::Old : Side::New];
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

} // namespace invar
