#pragma once

#include "views/source/diff_painter.h"

#include <QAbstractScrollArea>

namespace invar::views {

/// A file's two versions, with a cursor that moves by lines. It paints only the visible rows, and
/// wraps long lines.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    DiffView();

    /// Folds that the user opened, and the cursor, stay while the file is the same.
    void showFile(const SourceFile& file, const Sided<LineCoverage>& coverage);
    /// The kept lines are never folded.
    void annotate(const QList<LineRange>& kept, const QList<Annotation>& annotations);
    void setUnified(bool isUnified);
    void setSearch(const Search& search);
    /// It stands in the place of an empty diff.
    void setRemark(const QString& remark) { m_remark = remark; }

    /// Unfolds and scrolls, if need be, so that the line is in view. Zero stands for the first
    /// change.
    void reveal(Side side, int line);
    void placeCursor(Side side, int line);
    void clearCursor();
    void stepLines(int step, bool extends = false);
    /// To the next change, or to the one before. Returns whether there is one.
    bool stepChanges(int step);
    /// Empty unless the cursor is on a line of code.
    std::optional<SourceLine> cursorLine() const;
    QString selectedText() const;

    const DiffDocument& document() const { return *m_document; }
    const QList<DiffRow>& rows() const { return m_rows; }
    const QList<Annotation>& annotations() const { return m_layout.annotations; }
    /// In the viewport.
    QRect rowRect(int row) const;

signals:
    void annotationChosen(const invar::views::Focus& target);
    void cursorMoved();
    /// By a double click or Enter.
    void lineActivated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    static constexpr int noRow = -1;

    void updateRows();
    int rowAt(const QPoint& point) const;
    int rowOf(Side side, int line) const;
    /// Where the row has a filler on the cursor's side, the other.
    Side sideAt(int row) const;
    void moveCursor(int row, bool extends);
    void activate(int row);
    void scrollTo(int row, int margin);
    void paintCursor(QPainter& painter) const;
    QString toolTipAt(const QPoint& point) const;

    std::unique_ptr<DiffDocument> m_document = std::make_unique<DiffDocument>(SourceFile());
    DiffMetrics m_metrics{*m_document, false, 0};
    bool m_wantsUnified = false;
    DiffLayout m_layout;
    QList<LineRange> m_unfolded;
    QList<DiffRow> m_rows;
    Search m_search;
    QString m_remark;
    int m_cursor = noRow;
    /// The other end of the selected rows.
    int m_mark = noRow;
    Side m_side = Side::New;
};

} // namespace invar::views
