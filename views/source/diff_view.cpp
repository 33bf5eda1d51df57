#include "views/source/diff_view.h"

#include "core/model/tr.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

namespace invar::views {
namespace {

constexpr int rowsAroundRevealed = 4;
/// For each side and each repaint. Beyond it, lines are plain until a later one.
constexpr std::chrono::milliseconds highlightingTime(5);

} // namespace

DiffView::DiffView() {
    setObjectName("diff");
    setAccessibleName(Tr::tr("Source"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the wrapping, which decides whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMouseTracking(true);
}

void DiffView::showFile(const SourceFile& file, const Sided<LineCoverage>& coverage) {
    const SourceFile& shown = m_document->file();
    const bool isAnother = file.path != shown.path || file.text != shown.text;
    if (isAnother) {
        clearCursor();
        m_unfolded.clear();
        m_rows.clear();
    }
    if (isAnother || file.hunks != shown.hunks) {
        m_document = std::make_unique<DiffDocument>(file);
    }
    m_document->setCoverage(coverage);
}

void DiffView::annotate(const QList<LineRange>& kept, const QList<Annotation>& annotations) {
    m_layout.kept = kept;
    m_layout.annotations = annotations;
    updateRows();
}

void DiffView::setUnified(bool isUnified) {
    m_wantsUnified = isUnified;
    updateRows();
}

void DiffView::setSearch(const Search& search) {
    m_search = search;
    viewport()->update();
}

void DiffView::reveal(Side side, int line) {
    if (line != 0 && rowOf(side, line) == noRow) {
        m_unfolded.append({side, line, line});
        updateRows();
    }
    const auto firstChange = std::ranges::find(m_rows, DiffRow::Kind::Changed, &DiffRow::kind);
    const int ofChange =
        firstChange == m_rows.end() ? 0 : static_cast<int>(firstChange - m_rows.begin());
    const int row = line == 0 ? ofChange : rowOf(side, line);
    QScrollBar* bar = verticalScrollBar();
    if (row < bar->value() || row + rowsAroundRevealed > bar->value() + bar->pageStep()) {
        bar->setValue(row - bar->pageStep() / 4);
    }
}

void DiffView::placeCursor(Side side, int line) {
    reveal(side, line);
    m_side = side;
    moveCursor(rowOf(side, line), false);
}

void DiffView::clearCursor() {
    m_cursor = noRow;
    m_mark = noRow;
    viewport()->update();
}

void DiffView::stepLines(int step, bool extends) {
    const bool isFirstStep = m_cursor == noRow && std::abs(step) <= 1;
    const int top = verticalScrollBar()->value();
    int row = isFirstStep ? top : (m_cursor == noRow ? top : m_cursor) + step;
    while (m_rows.value(row).part != 0) {
        row += step > 0 ? 1 : -1;
    }
    moveCursor(row, extends);
}

bool DiffView::stepChanges(int step) {
    const auto beginsChange = [&](int row) {
        int before = row - 1;
        while (m_rows.value(before).kind == DiffRow::Kind::Annotation) {
            --before;
        }
        return m_rows[row].kind == DiffRow::Kind::Changed
               && m_rows.value(before).kind != DiffRow::Kind::Changed;
    };
    const int start = m_cursor == noRow ? verticalScrollBar()->value() : m_cursor + step;
    for (int row = start; row >= 0 && row < m_rows.size(); row += step) {
        if (beginsChange(row)) {
            moveCursor(row, false);
            scrollTo(row, verticalScrollBar()->pageStep() / 3);
            return true;
        }
    }
    return false;
}

std::optional<SourceLine> DiffView::cursorLine() const {
    if (m_cursor == noRow || !m_rows[m_cursor].isCode()) {
        return std::nullopt;
    }
    const Side side = sideAt(m_cursor);
    return SourceLine{m_document->file().path[side], side, m_rows[m_cursor].line[side]};
}

QString DiffView::selectedText() const {
    if (m_cursor == noRow) {
        return {};
    }
    const Side side = sideAt(m_mark);
    const QStringList lines = m_document->file().lines(side);
    QStringList selected;
    for (int index = std::min(m_mark, m_cursor); index <= std::max(m_mark, m_cursor); ++index) {
        const DiffRow& row = m_rows[index];
        if (row.line[side] != 0 && row.part == 0) {
            selected +=
                lines.mid(row.line[side] - 1, row.kind == DiffRow::Kind::Fold ? row.number : 1);
        }
    }
    return selected.join('\n');
}

QRect DiffView::rowRect(int row) const {
    return {0, (row - verticalScrollBar()->value()) * m_metrics.rowHeight, viewport()->width(),
            m_metrics.rowHeight};
}

void DiffView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (m_rows.isEmpty()) {
        painter.setPen(theme::faintText());
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_remark);
    }
    const int first = verticalScrollBar()->value();
    const QList<DiffRow> visible = m_rows.mid(first, verticalScrollBar()->pageStep() + 1);
    for (const Side side : allSides) {
        const auto lineOf = [side](const DiffRow& row) { return row.line[side]; };
        if (!visible.isEmpty()
            && !m_document->text(side).advanceTo(lineOf(std::ranges::max(visible, {}, lineOf)),
                                                 highlightingTime)) {
            QTimer::singleShot(0, viewport(), qOverload<>(&QWidget::update));
        }
    }
    DiffPainter rows(painter, *m_document, m_metrics, m_search);
    for (int index = first; index < first + visible.size(); ++index) {
        const DiffRow& row = m_rows[index];
        if (row.kind == DiffRow::Kind::Fold) {
            rows.paintFold(row, rowRect(index));
        } else if (row.kind == DiffRow::Kind::Annotation) {
            rows.paintAnnotation(annotations()[row.number], rowRect(index));
        } else {
            rows.paintCode(row, rowRect(index));
        }
    }
    paintCursor(painter);
}

void DiffView::resizeEvent(QResizeEvent* /*event*/) {
    updateRows();
}

void DiffView::mousePressEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos());
    const bool isInSelection =
        row >= std::min(m_mark, m_cursor) && row <= std::max(m_mark, m_cursor);
    if (row == noRow || (event->button() == Qt::RightButton && isInSelection)) {
        return;
    }
    if (!m_rows[row].isCode()) {
        activate(row);
        return;
    }
    m_side =
        m_metrics.isUnified || event->pos().x() >= viewport()->width() / 2 ? Side::New : Side::Old;
    moveCursor(row, event->modifiers().testFlag(Qt::ShiftModifier));
}

void DiffView::mouseMoveEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos());
    const DiffRow content = m_rows.value(row);
    const bool leadsOn =
        content.kind == DiffRow::Kind::Fold
        || (content.kind == DiffRow::Kind::Annotation && annotations()[content.number].target);
    viewport()->setCursor(leadsOn ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (event->buttons().testFlag(Qt::LeftButton) && m_cursor != noRow && row != noRow) {
        moveCursor(row, true);
    }
}

void DiffView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int row = rowAt(event->pos()); row != noRow && row - m_rows[row].part == m_cursor) {
        activate(m_cursor);
    }
}

void DiffView::keyPressEvent(QKeyEvent* event) {
    const int page = verticalScrollBar()->pageStep();
    const auto all = static_cast<int>(m_rows.size());
    const QHash<int, int> steps{{Qt::Key_Down, 1},        {Qt::Key_Up, -1},
                                {Qt::Key_PageDown, page}, {Qt::Key_PageUp, -page},
                                {Qt::Key_End, all},       {Qt::Key_Home, -all}};
    if (steps.contains(event->key())) {
        stepLines(steps[event->key()], event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(selectedText());
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_side = event->key() == Qt::Key_Left ? Side::Old : Side::New;
        stepLines(0);
    } else if (event->key() == Qt::Key_Return && m_cursor != noRow) {
        activate(m_cursor);
    } else {
        event->ignore();
    }
}

bool DiffView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
    return true;
}

/// The cursor, and the line at the top, stay on their lines.
void DiffView::updateRows() {
    QScrollBar* bar = verticalScrollBar();
    const auto top = std::find_if(m_rows.begin() + std::min<qsizetype>(bar->value(), m_rows.size()),
                                  m_rows.end(), std::mem_fn(&DiffRow::isCode));
    const int topRow = top == m_rows.end() ? noRow : static_cast<int>(top - m_rows.begin());
    const Side topSide = sideAt(topRow);
    const int topLine = m_rows.value(topRow).line[topSide];
    const int topOffset = topRow - m_rows.value(topRow).part - bar->value();
    const std::optional<SourceLine> cursor = cursorLine();

    m_metrics = DiffMetrics(*m_document, m_wantsUnified, viewport()->width());
    DiffLayout layout{m_layout.kept + m_unfolded, m_layout.annotations, m_metrics.isUnified};
    layout.partsOf = [this](Side side, int line) {
        const QString text = m_document->text(side).text(line);
        return 2 * text.size() <= m_metrics.columns
                   ? 1
                   : static_cast<int>(wrapPoints(text, m_metrics.columns).size());
    };
    m_rows = diffRows(m_document->pairs(), layout);
    m_cursor = cursor ? rowOf(cursor->side, cursor->line) : noRow;
    m_mark = m_cursor;
    bar->setPageStep(viewport()->height() / m_metrics.rowHeight);
    bar->setRange(0, std::max(0, static_cast<int>(m_rows.size()) - bar->pageStep()));
    bar->setValue(topLine == 0 ? 0 : rowOf(topSide, topLine) - topOffset);
    viewport()->update();
}

int DiffView::rowAt(const QPoint& point) const {
    const int row = verticalScrollBar()->value() + qFloor(1.0 * point.y() / m_metrics.rowHeight);
    return row >= 0 && row < m_rows.size() ? row : noRow;
}

int DiffView::rowOf(Side side, int line) const {
    const auto found = std::ranges::find_if(
        m_rows, [&](const DiffRow& row) { return row.isCode() && row.line[side] == line; });
    return found == m_rows.end() ? noRow : static_cast<int>(found - m_rows.begin());
}

Side DiffView::sideAt(int row) const {
    const Side wanted = m_metrics.isUnified ? Side::New : m_side;
    return m_rows.value(row).line[wanted] != 0 ? wanted : opposite(wanted);
}

void DiffView::moveCursor(int row, bool extends) {
    if (m_rows.isEmpty()) {
        return;
    }
    row = std::clamp(row, 0, static_cast<int>(m_rows.size()) - 1);
    m_cursor = row - m_rows[row].part;
    m_mark = extends && m_mark != noRow ? m_mark : m_cursor;
    scrollTo(m_cursor, 0);
    if (const std::optional<SourceLine> line = cursorLine()) {
        setAccessibleDescription(QString::number(line->line) + ' '
                                 + m_document->text(line->side).text(line->line));
    }
    viewport()->update();
    emit cursorMoved();
}

void DiffView::activate(int row) {
    const DiffRow content = m_rows[row];
    if (content.kind == DiffRow::Kind::Fold) {
        const bool hadCursor = m_cursor == row;
        m_unfolded.append(
            {Side::New, content.line[Side::New], content.line[Side::New] + content.number - 1});
        updateRows();
        if (hadCursor) {
            moveCursor(row, false);
        }
    } else if (content.isCode()) {
        emit lineActivated();
    } else if (const std::optional<Focus> target = annotations()[content.number].target) {
        emit annotationChosen(*target);
    }
}

void DiffView::scrollTo(int row, int margin) {
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(
        std::min(std::max(bar->value(), row + margin + 1 - bar->pageStep()), row - margin));
}

void DiffView::paintCursor(QPainter& painter) const {
    if (m_cursor == noRow) {
        return;
    }
    int last = std::max(m_mark, m_cursor);
    while (m_rows.value(last + 1).part != 0) {
        ++last;
    }
    QRect area = rowRect(std::min(m_mark, m_cursor)) | rowRect(last);
    if (m_rows[m_mark].isCode()) {
        area = m_metrics.columnOf(area, sideAt(m_mark));
    }
    QColor colour = theme::ink(theme::Tone::Accent);
    painter.setPen(colour);
    colour.setAlphaF(hasFocus() ? 0.1F : 0.05F);
    painter.setBrush(colour);
    painter.drawRect(area.adjusted(0, 0, -2, -1));
}

QString DiffView::toolTipAt(const QPoint& point) const {
    const DiffRow row = m_rows.value(rowAt(point));
    if (row.kind == DiffRow::Kind::Annotation) {
        return annotations()[row.number].text;
    }
    const bool isLeft =
        m_metrics.isUnified ? row.line[Side::New] == 0 : point.x() < viewport()->width() / 2;
    const Side side = isLeft ? Side::Old : Side::New;
    const std::optional<bool> wasRun = m_document->wasRun(side, row.line[side]);
    if (!row.isCode() || !wasRun
        || point.x()
               > m_metrics.columnOf(viewport()->rect(), side).left() + m_metrics.gutterWidth) {
        return {};
    }
    return *wasRun ? Tr::tr("The tests run this line.") : Tr::tr("No test runs this line.");
}

} // namespace invar::views
