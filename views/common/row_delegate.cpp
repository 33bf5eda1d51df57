#include "views/common/row_delegate.h"

#include <QApplication>
#include <QPainter>
#include <QTextLayout>

namespace invar::views {
namespace {

using Style = Row::Style;

constexpr int margin = 12;
constexpr int markWidth = 20;
constexpr int padding = 5;
constexpr int lineGap = 2;
constexpr int sectionGap = 12;

/// Wraps at spaces, and within a word that is too long for a line.
class Paragraph {
public:
    Paragraph(const QString& text, const QFont& font, int width) : m_layout(text, font) {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_layout.setTextOption(option);
        m_layout.beginLayout();
        for (QTextLine line = m_layout.createLine(); line.isValid() && !text.isEmpty();
             line = m_layout.createLine()) {
            line.setLineWidth(width);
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
    if (style == Style::Code || style == Style::Change) {
        return theme::codeFont();
    }
    if (style == Style::Section) {
        QFont font = theme::bold(theme::smallFont());
        font.setCapitalization(QFont::AllUppercase);
        return font;
    }
    return style == Style::Band ? theme::bold(QApplication::font()) : QApplication::font();
}

/// Where the parts of a row go, relative to its corner.
struct Arrangement {
    Arrangement(const Row& row, int rowWidth)
        : left(margin + (row.mark.isEmpty() ? 0 : markWidth)),
          top(padding + (row.style == Style::Section ? sectionGap : 0)),
          badgeWidth(row.badge.isEmpty()
                         ? 0
                         : QFontMetrics(theme::smallFont()).horizontalAdvance(row.badge) + 8),
          title(row.title, titleFont(row.style), rowWidth - left - margin - badgeWidth),
          detail(row.detail, theme::smallFont(), rowWidth - left - margin) {}

    int detailTop() const { return top + title.height() + lineGap; }
    int height() const {
        return (detail.height() > 0 ? detailTop() + detail.height() : top + title.height())
               + padding;
    }

    int left;
    int top;
    int badgeWidth;
    Paragraph title;
    Paragraph detail;
};

void paintBackground(QPainter* painter, const Row& row, const QStyleOptionViewItem& option) {
    if (row.style == Style::Band) {
        painter->fillRect(option.rect, theme::shade());
    } else if (row.style == Style::Change) {
        painter->fillRect(option.rect.adjusted(0, 0, 0, -1), theme::wash(row.tone));
    }
    if (!option.state.testFlag(QStyle::State_Selected)) {
        return;
    }
    const bool isOutlined =
        row.style == Style::Change || option.state.testFlag(QStyle::State_HasFocus);
    painter->setPen(isOutlined ? QPen(theme::ink(theme::Tone::Accent), 1.5) : QPen(Qt::NoPen));
    painter->setBrush(row.style == Style::Change ? QBrush()
                                                 : theme::wash(theme::Tone::Accent, 0.16));
    const double inset = row.style == Style::Item ? 5 : 1;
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
    const bool isFaint =
        row.style == Style::Section || row.style == Style::Band || row.style == Style::Remark;
    parts.title.paint(painter, {parts.left, parts.top},
                      isFaint ? theme::faintText() : theme::text());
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
    return {width, Arrangement(m_model.rows()[index.row()], width).height()};
}

} // namespace invar::views
