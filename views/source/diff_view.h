#pragma once

#include "views/source/diff_rows.h"
#include "views/source/highlighter.h"

#include <QAbstractScrollArea>

namespace invar::views {

/// A file's two versions side by side, or its only version alone. It paints only the visible rows.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    DiffView();

    /// The range is never folded. Folds that the user opened stay open while the file is the same.
    void showFile(const SourceFile& file, const LineRange& focus, QList<Annotation> annotations);
    /// Scrolls, if need be, so that the line is in view. Zero stands for the first change.
    void reveal(Side side, int line);

    const QList<DiffRow>& rows() const { return m_rows; }
    const QList<Annotation>& annotations() const { return m_annotations; }
    QString lineText(Side side, int line) const { return m_text[side]->text(line); }
    /// In the viewport.
    QRect rowRect(int row) const;

signals:
    void changeClicked(int change);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void updateRows();
    void updateScrollBars();
    int rowHeight() const;
    int gutterWidth() const;
    QRect columnRect(const QRect& row, Side side) const;
    void paintLine(QPainter& painter, const DiffRow& row, Side side, const QRect& area);
    QList<QTextLayout::FormatRange> formatsOf(const DiffRow& row, Side side);
    void paintFold(QPainter& painter, const DiffRow& row, const QRect& area) const;
    void paintAnnotation(QPainter& painter, const Annotation& annotation, const QRect& area) const;

    SourceFile m_file;
    Sided<std::unique_ptr<Highlighter>> m_text;
    QList<Side> m_shownSides;
    LineRange m_focus;
    QList<LineRange> m_unfolded;
    QList<Annotation> m_annotations;
    QList<DiffRow> m_rows;
    int m_longestLine = 0;
};

} // namespace invar::views
