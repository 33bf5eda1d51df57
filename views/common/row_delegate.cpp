#include "views/common/row_delegate.h"

#include "core/review/text_report.h"

#include <QApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <deque>

namespace invar::views {
namespace {

using Style = Row::Style;

constexpr int margin = 12;
constexpr int markWidth = 20;
constexpr int padding = 5;
constexpr int lineGap = 2;
constexpr int sectionGap = 12;
constexpr qsizetype mostKeptHeights = 50'000;

/// Lets a name that is too long for a line break after its dots, or else between its humps.
QString withBreaks(const QString& text, const QFont& font, int width) {
    static const QRegularExpression afterDots(R"((?<=[.#$(,_])(?=\w))");
    static const QRegularExpression betweenHumps(R"((?<=\p{Ll})(?=\p{Lu}))");
    const QString mayBreak = QChar(0x200b);
    const QFontMetrics metrics(font);
    const auto loosened = [&](QStringList parts, const QRegularExpression& places) {
        for (QString& part : parts) {
            if (part.size() * metrics.maxWidth() > width
                && metrics.horizontalAdvance(part) >= width - 1) {
                part.replace(places, mayBreak);
            }
        }
        return parts;
    };
    QStringList words = loosened(text.split(' '), afterDots);
    for (QString& word : words) {
        word = loosened(word.split(mayBreak), betweenHumps).join(mayBreak);
    }
    return words.join(' ');
}

/// Wraps at spaces, and within a word that is too long for a line.
class Paragraph {
public:
    Paragraph(const QString& text, const QFont& font, int width,
              const QList<QTextLayout::FormatRange>& formats = {}, int badgeWidth = 0) {
        const QString shown = review::printable(text).replace('\n', QChar::LineSeparator);
        // Formats count characters, so their text must stay as it is.
        m_layout.setText(formats.isEmpty() ? withBreaks(shown, font, width - badgeWidth) : shown);
        m_layout.setFont(font);
        m_layout.setFormats(formats);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_layout.setTextOption(option);
        m_layout.beginLayout();
        for (QTextLine line = m_layout.createLine(); line.isValid() && !text.isEmpty();
             line = m_layout.createLine()) {
            line.setLineWidth(line.lineNumber() == 0 ? width - badgeWidth : width);
            line.setPosition({0, static_cast<double>(m_height)});
            m_height += qCeil(line.height());
        }
        m_layout.endLayout();
    }

    int height() const { return m_height; }

    void paint(QPainter* painter, const QPoint& corner, const QColor& colour) const {
        painter->setPen(colour);
        m_layout.draw(painter, corner);
    }

private:
    QTextLayout m_layout;
    int m_height = 0;
};

QFont titleFont(Style style) {
    if (style == Style::Code || style == Style::Change || style == Style::TableRow) {
        return theme::codeFont();
    }
    if (style == Style::TableHead) {
        return theme::bold(theme::smallFont());
    }
    if (style == Style::Section) {
        QFont font = theme::bold(theme::smallFont());
        font.setCapitalization(QFont::AllUppercase);
        return font;
    }
    return style == Style::Band ? theme::bold(QApplication::font()) : QApplication::font();
}

QColor titleColour(Style style) {
    if (style == Style::Link) {
        return theme::ink(theme::Tone::Accent);
    }
    const bool isPlain = style == Style::Item || style == Style::Code || style == Style::Change
                         || style == Style::TableRow;
    return isPlain ? theme::text() : theme::faintText();
}

QList<QTextLayout::FormatRange> stressesOf(const Row& row) {
    QTextCharFormat format;
    format.setBackground(theme::wash(row.tone, 0.3));
    format.setFontWeight(QFont::Bold);
    QList<QTextLayout::FormatRange> formats;
    for (const TextRange& range : row.stressed) {
        formats.append({range.start, range.length, format});
    }
    return formats;
}

int gapAbove(Style style) {
    if (style == Style::Section) {
        return sectionGap;
    }
    return style == Style::Remark ? padding : 0;
}

/// Where the parts of a row go, relative to its corner.
struct Arrangement {
    Arrangement(const Row& row, int rowWidth)
        : left(margin + (row.mark.isEmpty() ? 0 : markWidth)), top(padding + gapAbove(row.style)),
          badgeWidth(row.badge.isEmpty()
                         ? 0
                         : QFontMetrics(theme::smallFont()).horizontalAdvance(row.badge) + 8),
          detail(row.detail, theme::smallFont(), rowWidth - left - margin) {
        const int room = rowWidth - left - margin;
        if (row.cells.isEmpty()) {
            columns.emplace_back(row.title, titleFont(row.style), room, stressesOf(row),
                                 badgeWidth);
            return;
        }
        const int wanted =
            QFontMetrics(theme::codeFont()).horizontalAdvance(QString(row.titleColumns + 2, '0'));
        titleWidth = std::min(wanted, room * 11 / 20);
        cellWidth = (room - titleWidth) / static_cast<int>(row.cells.size());
        columns.emplace_back(row.title, titleFont(row.style), titleWidth - padding);
        for (const QString& cell : row.cells) {
            columns.emplace_back(cell, titleFont(row.style), cellWidth - padding);
        }
    }

    int titleBottom() const {
        return top + std::ranges::max_element(columns, {}, &Paragraph::height)->height();
    }
    int detailTop() const { return titleBottom() + lineGap; }
    int height() const {
        return (detail.height() > 0 ? detailTop() + detail.height() : titleBottom()) + padding;
    }

    int left;
    int top;
    int badgeWidth;
    int titleWidth = 0;
    int cellWidth = 0;
    std::deque<Paragraph> columns;
    Paragraph detail;
};

void paintBackground(QPainter* painter, const Row& row, const QStyleOptionViewItem& option) {
    if (row.style == Style::Band) {
        painter->fillRect(option.rect, theme::shade());
    } else if (row.style == Style::Change) {
        painter->fillRect(option.rect.adjusted(0, 0, 0, -1), theme::wash(row.tone));
    } else if (row.style == Style::TableRow || row.style == Style::TableHead) {
        const QRect area = option.rect.adjusted(padding, 0, -padding, 0);
        painter->fillRect(area, row.tone == theme::Tone::Neutral ? theme::paper()
                                                                 : theme::wash(row.tone));
        painter->fillRect(area.adjusted(0, area.height() - 1, 0, 0), theme::rule());
    }
    if (!option.state.testFlag(QStyle::State_Selected)) {
        return;
    }
    const bool isOutlined =
        row.style == Style::Change || option.state.testFlag(QStyle::State_HasFocus);
    painter->setPen(isOutlined ? QPen(theme::ink(theme::Tone::Accent), 1.5) : QPen(Qt::NoPen));
    painter->setBrush(row.style == Style::Change ? QBrush()
                                                 : theme::wash(theme::Tone::Accent, 0.16));
    const double inset = row.style == Style::Change ? 1 : 5;
    painter->drawRoundedRect(QRectF(option.rect).adjusted(inset, 1, -inset, -1.5), 4, 4);
}

} // namespace

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const Row& row = m_model.rows()[index.row()];
    const Arrangement parts(row, option.rect.width());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    paintBackground(painter, row, option);
    painter->translate(option.rect.topLeft());
    int left = parts.left;
    for (const Paragraph& column : parts.columns) {
        column.paint(painter, {left, parts.top}, titleColour(row.style));
        left += left == parts.left ? parts.titleWidth : parts.cellWidth;
    }
    parts.detail.paint(painter, {parts.left, parts.detailTop()}, theme::faintText());
    const QRect firstLine(margin, parts.top, option.rect.width() - 2 * margin,
                          option.fontMetrics.height());
    painter->setFont(theme::bold(option.font));
    painter->setPen(theme::ink(row.tone));
    painter->drawText(firstLine, Qt::AlignVCenter, row.mark);
    painter->setFont(theme::smallFont());
    painter->setPen(theme::faintText());
    painter->drawText(firstLine, Qt::AlignVCenter | Qt::AlignRight, row.badge);
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                            const QModelIndex& index) const {
    const int width = m_view->viewport()->width();
    const Row& row = m_model.rows()[index.row()];
    if (m_heights.size() > mostKeptHeights) {
        m_heights.clear();
    }
    int& height = m_heights[qHashMulti(width, static_cast<int>(row.style), row.title, row.detail,
                                       row.mark, row.badge, row.cells, row.titleColumns)];
    if (height == 0) {
        height = Arrangement(row, width).height();
    }
    return {width, height};
}

} // namespace invar::views
