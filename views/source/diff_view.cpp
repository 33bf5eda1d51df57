#include "views/source/diff_view.h"

#include "core/model/tr.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace invar::views {
namespace {

using theme::Tone;

constexpr int rowPadding = 6;
constexpr int tabCharacters = 4;
constexpr int rowsAboveRevealed = 4;

Tone toneOfSide(Side side) {
    return side == Side::Old ? Tone::Bad : Tone::Good;
}

QList<Side> sidesToShow(const SourceFile& file) {
    if (file.path[Side::New].isEmpty()) {
        return {Side::Old};
    }
    if (file.path[Side::Old].isEmpty() || file.hunks.isEmpty()) {
        return {Side::New};
    }
    return {Side::Old, Side::New};
}

} // namespace

DiffView::DiffView() {
    setObjectName("diff");
    setAccessibleName(Tr::tr("Source"));
    setFrameShape(QFrame::NoFrame);
    setFont(theme::codeFont());
}

void DiffView::showFile(const SourceFile& file, const LineRange& focus,
                        QList<Annotation> annotations) {
    if (!m_text[Side::New] || file.path != m_file.path || file.text != m_file.text) {
        m_file = file;
        for (const Side side : allSides) {
            m_text[side] = std::make_unique<Highlighter>(file.path[side], file.lines(side));
        }
        m_shownSides = sidesToShow(file);
        m_longestLine =
            std::max(m_text[Side::Old]->longestLine(), m_text[Side::New]->longestLine());
        m_unfolded.clear();
        horizontalScrollBar()->setValue(0);
    }
    m_focus = focus;
    m_annotations = std::move(annotations);
    updateRows();
}

void DiffView::reveal(Side side, int line) {
    const auto found = std::ranges::find_if(m_rows, [&](const DiffRow& row) {
        return line == 0 ? row.kind == DiffRow::Kind::Changed
                         : row.kind != DiffRow::Kind::Fold && row.line[side] == line;
    });
    const int row = found == m_rows.end() ? 0 : static_cast<int>(found - m_rows.begin());
    QScrollBar* bar = verticalScrollBar();
    if (row < bar->value() || row + rowsAboveRevealed > bar->value() + bar->pageStep()) {
        bar->setValue(row - std::max(rowsAboveRevealed, bar->pageStep() / 3));
    }
}

QRect DiffView::rowRect(int row) const {
    return {0, (row - verticalScrollBar()->value()) * rowHeight(), viewport()->width(),
            rowHeight()};
}

void DiffView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    for (int index = verticalScrollBar()->value();
         index < m_rows.size() && rowRect(index).top() < viewport()->height(); ++index) {
        const DiffRow& row = m_rows[index];
        if (row.kind == DiffRow::Kind::Fold) {
            paintFold(painter, row, rowRect(index));
        } else if (row.kind == DiffRow::Kind::Annotation) {
            paintAnnotation(painter, m_annotations[row.number], rowRect(index));
        } else {
            for (const Side side : m_shownSides) {
                paintLine(painter, row, side, columnRect(rowRect(index), side));
            }
        }
        if (m_shownSides.size() > 1 && row.kind != DiffRow::Kind::Fold) {
            painter.fillRect(viewport()->width() / 2 - 1, rowRect(index).top(), 1, rowHeight(),
                             theme::rule());
        }
    }
}

void DiffView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBars();
}

void DiffView::mousePressEvent(QMouseEvent* event) {
    const DiffRow row = m_rows.value(verticalScrollBar()->value() + event->pos().y() / rowHeight());
    if (row.kind == DiffRow::Kind::Fold) {
        m_unfolded.append({Side::New, row.line[Side::New], row.line[Side::New] + row.number - 1});
        updateRows();
    } else if (row.kind == DiffRow::Kind::Annotation && m_annotations[row.number].change >= 0) {
        emit changeClicked(m_annotations[row.number].change);
    }
}

void DiffView::updateRows() {
    m_rows = diffRows(m_file, m_focus.first == 0 ? m_unfolded : m_unfolded + QList{m_focus},
                      m_annotations);
    updateScrollBars();
    viewport()->update();
}

void DiffView::updateScrollBars() {
    const int visibleRows = viewport()->height() / rowHeight();
    verticalScrollBar()->setPageStep(visibleRows);
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_rows.size()) - visibleRows));
    const int character = fontMetrics().horizontalAdvance('m');
    const int room = columnRect(viewport()->rect(), Side::New).width() - gutterWidth();
    horizontalScrollBar()->setSingleStep(character * tabCharacters);
    horizontalScrollBar()->setPageStep(room);
    horizontalScrollBar()->setRange(0, std::max(0, (m_longestLine + 1) * character - room));
}

int DiffView::rowHeight() const {
    return fontMetrics().height() + rowPadding;
}

int DiffView::gutterWidth() const {
    const auto last = std::ranges::find_if(m_rows.rbegin(), m_rows.rend(), [](const DiffRow& row) {
        return row.kind != DiffRow::Kind::Annotation;
    });
    const int highest =
        last == m_rows.rend() ? 0 : std::ranges::max(last->line.values) + last->number;
    return fontMetrics().horizontalAdvance(QString::number(std::max(highest, 10)) + "   ");
}

QRect DiffView::columnRect(const QRect& row, Side side) const {
    if (m_shownSides.size() < 2) {
        return row;
    }
    const int half = row.width() / 2;
    return side == Side::Old ? row.adjusted(0, 0, half - row.width(), 0)
                             : row.adjusted(half, 0, 0, 0);
}

void DiffView::paintLine(QPainter& painter, const DiffRow& row, Side side, const QRect& area) {
    const int line = row.line[side];
    if (line == 0) {
        painter.fillRect(area, theme::shade());
        return;
    }
    const bool isChanged = row.kind == DiffRow::Kind::Changed;
    if (isChanged) {
        painter.fillRect(area, theme::wash(toneOfSide(side), 0.1));
    }
    if (side == m_focus.side && m_focus.first <= line && line <= m_focus.last) {
        painter.fillRect(area.left(), area.top(), 2, area.height(), theme::ink(Tone::Accent));
    }
    const QString sign = side == Side::Old ? "−" : "+";
    const QRect gutter(area.left(), area.top(), gutterWidth() - 4, area.height());
    painter.setFont(font());
    painter.setPen(isChanged ? theme::ink(toneOfSide(side)) : theme::faintText());
    painter.drawText(gutter, Qt::AlignVCenter | Qt::AlignRight,
                     QString::number(line) + (isChanged ? sign : " "));

    QTextLayout layout(m_text[side]->text(line), font());
    QTextOption option;
    option.setTabStopDistance(tabCharacters * fontMetrics().horizontalAdvance(' '));
    layout.setTextOption(option);
    layout.setFormats(formatsOf(row, side));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QRect code = area.adjusted(gutterWidth(), 0, -2, 0);
    painter.save();
    painter.setClipRect(code);
    painter.setPen(theme::text());
    layout.draw(&painter,
                QPoint(code.left() - horizontalScrollBar()->value(), code.top() + rowPadding / 2));
    painter.restore();
}

QList<QTextLayout::FormatRange> DiffView::formatsOf(const DiffRow& row, Side side) {
    QList<QTextLayout::FormatRange> formats = m_text[side]->formats(row.line[side]);
    if (row.kind == DiffRow::Kind::Changed && row.line[opposite(side)] != 0) {
        const auto [start, length] =
            changedParts({{lineText(Side::Old, row.line[Side::Old]),
                           lineText(Side::New, row.line[Side::New])}})[side];
        QTextCharFormat stronger;
        stronger.setBackground(theme::wash(toneOfSide(side), 0.22));
        formats.append({start, length, stronger});
    }
    return formats;
}

void DiffView::paintFold(QPainter& painter, const DiffRow& row, const QRect& area) const {
    painter.fillRect(area.adjusted(0, 1, 0, -1), theme::shade());
    painter.setFont(theme::smallFont());
    painter.setPen(theme::faintText());
    painter.drawText(area, Qt::AlignCenter, Tr::tr("⋯  %n unchanged line(s)", nullptr, row.number));
}

void DiffView::paintAnnotation(QPainter& painter, const Annotation& annotation,
                               const QRect& area) const {
    constexpr int inset = 8;
    const QFontMetrics metrics(theme::smallFont());
    QRect pill = columnRect(area, annotation.side).adjusted(gutterWidth(), 1, -inset, -1);
    const QString text =
        metrics.elidedText(annotation.text, Qt::ElideRight, pill.width() - 2 * inset);
    pill.setWidth(metrics.horizontalAdvance(text) + 2 * inset);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::wash(annotation.tone, annotation.change < 0 ? 0.07 : 0.12));
    painter.drawRoundedRect(pill, 4, 4);
    painter.setFont(theme::smallFont());
    painter.setPen(theme::ink(annotation.tone));
    painter.drawText(pill, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace invar::views
