#pragma once

#include "core/model/report.h"
#include "views/source/highlighter.h"

namespace invar::views {

struct Match {
    Side side = Side::New;
    int line = 0;
    int start = 0;

    bool operator==(const Match&) const = default;
};

/// The two texts of a file, ready to paint.
class DiffDocument {
public:
    explicit DiffDocument(SourceFile file);

    const SourceFile& file() const { return m_file; }
    const QList<LinePair>& pairs() const { return m_pairs; }
    Highlighter& text(Side side) const { return *m_text[side]; }
    /// The only side that is worth showing, if there is one.
    std::optional<Side> soleSide() const;

    /// From the top, and in any case. A line that both sides share counts once.
    QList<Match> find(const QString& words) const;

    /// Empty for a line without code, or if nothing is known.
    std::optional<bool> wasRun(Side side, int line) const;
    void setCoverage(const Sided<LineCoverage>& coverage) { m_coverage = coverage; }

private:
    SourceFile m_file;
    QList<LinePair> m_pairs;
    Sided<std::unique_ptr<Highlighter>> m_text;
    Sided<LineCoverage> m_coverage;
};

/// Where the words start in the line, in upper or lower case.
QList<int> placesOf(const QString& words, const QString& line);

} // namespace invar::views
