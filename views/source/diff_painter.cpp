#include "views/source/diff_painter.h"

#include "core/model/tr.h"
#include "views/common/word_diff.h"

#include <QPainter>

namespace invar::views {
namespace {

using theme::Tone;

constexpr int rowPadding = 5;
constexpr int coverageWidth = 4;
constexpr int fewestColumns = 16;

Tone toneOfSide(Side side) {
    return side == Side::Old ? Tone::Bad : Tone::Good;
}

QTextLayout::FormatRange washOver(int start, qsizetype length, const QColor& colour) {
    QTextCharFormat format;
    format.setBackground(colour);
    return {start, static_cast<int>(length), format};
}

} // namespace

DiffMetrics::DiffMetrics(const DiffDocument& document, bool wantsUnified, int viewWidth)
    : isUnified(wantsUnified || document.soleSide()) {
    const QFontMetricsF font(theme::codeFont());
    if (isUnified) {
        numberedSides =
            document.soleSide() ? QList{*document.soleSide()} : QList{Side::Old, Side::New};
    }
    const int highest =
        std::max({10, document.text(Side::Old).lineCount(), document.text(Side::New).lineCount()});
    rowHeight = qCeil(font.height()) + rowPadding;
    characterWidth = qCeil(font.horizontalAdvance('0'));
    numberWidth = characterWidth * static_cast<int>(QString::number(highest).size() + 1);
    gutterWidth =
        numberWidth * std::max(1, static_cast<int>(numberedSides.size())) + 3 * characterWidth;
    const int room = (isUnified ? viewWidth : viewWidth / 2) - gutterWidth - characterWidth / 2;
    columns = std::max(fewestColumns, static_cast<int>(room / font.horizontalAdvance('0')));
}

QRect DiffMetrics::columnOf(const QRect& row, Side side) const {
    if (isUnified) {
        return row;
    }
    const int half = row.width() / 2;
    return side == Side::Old ? row.adjusted(0, 0, half - row.width(), 0)
                             : row.adjusted(half, 0, 0, 0);
}

void DiffPainter::paintCode(const DiffRow& row, const QRect& area) {
    if (m_metrics.isUnified) {
        paintLine(row, row.line[Side::New] != 0 ? Side::New : Side::Old, area);
        return;
    }
    for (const Side side : allSides) {
        paintLine(row, side, m_metrics.columnOf(area, side));
    }
    paintDivider(area);
}

void DiffPainter::paintFold(const DiffRow& row, const QRect& area) {
    m_painter.fillRect(area.adjusted(0, 1, 0, -1), theme::shade());
    m_painter.setFont(theme::smallFont());
    m_painter.setPen(theme::faintText());
    m_painter.drawText(area, Qt::AlignCenter,
                       Tr::tr("⋯  %n unchanged line(s)", nullptr, row.number));
}

void DiffPainter::paintAnnotation(const Annotation& annotation, const QRect& area) {
    constexpr int inset = 8;
    const QFontMetrics font(theme::smallFont());
    QRect pill =
        m_metrics.columnOf(area, annotation.side).adjusted(m_metrics.gutterWidth, 1, -inset, -1);
    const QString text =
        font.elidedText(annotation.text.simplified(), Qt::ElideRight, pill.width() - 2 * inset);
    pill.setWidth(font.horizontalAdvance(text) + 2 * inset);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::wash(annotation.tone, annotation.target ? 0.13 : 0.07));
    m_painter.drawRoundedRect(pill, 4, 4);
    m_painter.setFont(theme::smallFont());
    m_painter.setPen(theme::ink(annotation.tone));
    m_painter.drawText(pill, Qt::AlignCenter, text);
    m_painter.restore();
    paintDivider(area);
}

void DiffPainter::paintLine(const DiffRow& row, Side side, const QRect& area) {
    if (row.line[side] == 0) {
        m_painter.fillRect(area, theme::shade());
        return;
    }
    if (row.kind == DiffRow::Kind::Changed) {
        m_painter.fillRect(area, theme::wash(toneOfSide(side), 0.1));
    }
    paintGutter(row, side, area);
    const QString line = m_document.text(side).text(row.line[side]);
    const QList<int> starts = wrapPoints(line, m_metrics.columns);
    if (row.part >= starts.size()) {
        return;
    }
    const int start = starts[row.part];
    QList<QTextLayout::FormatRange> formats = formatsOf(row, side);
    const int end = starts.value(row.part + 1, static_cast<int>(line.size()));
    for (QTextLayout::FormatRange& format : formats) {
        const int formatEnd = std::clamp(format.start + format.length, start, end);
        format.start = std::clamp(format.start, start, end) - start;
        format.length = formatEnd - start - format.start;
    }
    QTextLayout layout(line.sliced(start, end - start), theme::codeFont());
    layout.setFormats(formats);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const int indent = row.part == 0 ? 0 : continuationIndent(line, m_metrics.columns);
    const double left = area.left() + m_metrics.gutterWidth
                        + indent * QFontMetricsF(layout.font()).horizontalAdvance('0');
    m_painter.save();
    m_painter.setClipRect(area);
    m_painter.setPen(theme::text());
    layout.draw(&m_painter, {left, area.top() + rowPadding / 2.0});
    m_painter.restore();
}

/// The numbers, a bar that is solid if the line ran and striped if it never did, and the sign.
void DiffPainter::paintGutter(const DiffRow& row, Side side, const QRect& area) {
    const bool isChanged = row.kind == DiffRow::Kind::Changed;
    m_painter.setFont(theme::codeFont());
    m_painter.setPen(isChanged ? theme::ink(toneOfSide(side)) : theme::faintText());
    QRect cell(area.left(), area.top(), m_metrics.numberWidth, area.height());
    for (const Side numbered : m_metrics.isUnified ? m_metrics.numberedSides : QList{side}) {
        if (row.part == 0 && row.line[numbered] != 0) {
            m_painter.drawText(cell, Qt::AlignVCenter | Qt::AlignRight,
                               QString::number(row.line[numbered]));
        }
        cell.translate(m_metrics.numberWidth, 0);
    }
    if (isChanged && row.part == 0) {
        m_painter.drawText(cell.translated(m_metrics.characterWidth * 3 / 2, 0), Qt::AlignVCenter,
                           side == Side::Old ? "−" : "+");
    }
    if (const std::optional<bool> wasRun = m_document.wasRun(side, row.line[side])) {
        const QRect bar(cell.left() + m_metrics.characterWidth / 2, area.top(), coverageWidth,
                        area.height());
        const int stripe = *wasRun ? bar.height() : 3;
        for (int top = 0; top < bar.height(); top += 2 * stripe) {
            m_painter.fillRect(bar & QRect(bar.left(), bar.top() + top, coverageWidth, stripe),
                               *wasRun ? theme::wash(Tone::Good, 0.55) : theme::ink(Tone::Bad));
        }
    }
}

void DiffPainter::paintDivider(const QRect& area) {
    if (!m_metrics.isUnified) {
        m_painter.fillRect(area.width() / 2 - 1, area.top(), 1, area.height(), theme::rule());
    }
}

QList<QTextLayout::FormatRange> DiffPainter::formatsOf(const DiffRow& row, Side side) const {
    QList<QTextLayout::FormatRange> formats = m_document.text(side).formats(row.line[side]);
    const Sided<QString> lines{{m_document.text(Side::Old).text(row.pair[Side::Old]),
                                m_document.text(Side::New).text(row.pair[Side::New])}};
    if (row.kind == DiffRow::Kind::Changed && row.pair[opposite(side)] != 0) {
        const Sided<QList<TextRange>> words = changedWords(lines);
        for (const TextRange& range : words[side]) {
            formats.append(
                washOver(range.start, range.length, theme::wash(toneOfSide(side), 0.26)));
        }
    }
    const QString& words = m_search.words;
    for (const int at : placesOf(words, lines[side])) {
        const bool isCurrent = m_search.current == Match{side, row.line[side], at};
        formats.append(
            washOver(at, words.size(), theme::wash(Tone::Warning, isCurrent ? 0.55 : 0.25)));
    }
    return formats;
}

} // namespace invar::views
