#include "views/source/diff_document.h"

#include <algorithm>

namespace invar::views {

QList<int> placesOf(const QString& words, const QString& line) {
    QList<int> places;
    qsizetype at = words.isEmpty() ? -1 : line.indexOf(words, 0, Qt::CaseInsensitive);
    while (at >= 0) {
        places.append(static_cast<int>(at));
        at = line.indexOf(words, at + words.size(), Qt::CaseInsensitive);
    }
    return places;
}

DiffDocument::DiffDocument(SourceFile file) : m_file(std::move(file)), m_pairs(m_file.linePairs()) {
    for (const Side side : allSides) {
        m_text[side] = std::make_unique<Highlighter>(m_file.path[side], m_file.lines(side));
    }
}

std::optional<Side> DiffDocument::soleSide() const {
    if (m_file.path[Side::New].isEmpty()) {
        return Side::Old;
    }
    const bool hasNothingOld = m_file.path[Side::Old].isEmpty() || m_file.hunks.isEmpty();
    return hasNothingOld ? std::optional(Side::New) : std::nullopt;
}

QList<Match> DiffDocument::find(const QString& words) const {
    QList<Match> matches;
    for (const LinePair& pair : words.isEmpty() ? QList<LinePair>() : m_pairs) {
        for (const Side side : pair.isChanged ? QList{Side::Old, Side::New} : QList{Side::New}) {
            for (const int at : placesOf(words, text(side).text(pair.line[side]))) {
                matches.append({side, pair.line[side], at});
            }
        }
    }
    return matches;
}

std::optional<bool> DiffDocument::wasRun(Side side, int line) const {
    if (std::ranges::binary_search(m_coverage[side].run, line)) {
        return true;
    }
    return std::ranges::binary_search(m_coverage[side].missed, line) ? std::optional(false)
                                                                     : std::nullopt;
}

} // namespace invar::views
