#pragma once

#include "views/source/diff_document.h"
#include "views/source/diff_rows.h"

namespace invar::views {

/// Where the parts of a row go.
struct DiffMetrics {
    DiffMetrics(const DiffDocument& document, bool wantsUnified, int viewWidth);

    /// Within a row.
    QRect columnOf(const QRect& row, Side side) const;

    /// There is one column, with the numbers of both sides unless the file has only one.
    bool isUnified;
    QList<Side> numberedSides;
    int rowHeight;
    int characterWidth;
    int numberWidth;
    int gutterWidth;
    /// Of code, in each column.
    int columns;
};

struct Search {
    QString words;
    std::optional<Match> current;
};

/// Paints the rows of a diff, one at a time.
class DiffPainter {
public:
    DiffPainter(QPainter& painter, const DiffDocument& document, const DiffMetrics& metrics,
                const Search& search)
        : m_painter(painter), m_document(document), m_metrics(metrics), m_search(search) {}

    void paintCode(const DiffRow& row, const QRect& area);
    void paintFold(const DiffRow& row, const QRect& area);
    void paintAnnotation(const Annotation& annotation, const QRect& area);

private:
    void paintLine(const DiffRow& row, Side side, const QRect& area);
    void paintGutter(const DiffRow& row, Side side, const QRect& area);
    void paintDivider(const QRect& area);
    QList<QTextLayout::FormatRange> formatsOf(const DiffRow& row, Side side) const;

    QPainter& m_painter;
    const DiffDocument& m_document;
    const DiffMetrics& m_metrics;
    const Search& m_search;
};

} // namespace invar::views
