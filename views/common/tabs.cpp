#include "views/common/tabs.h"

#include "views/common/theme.h"

#include <QPainter>

namespace invar::views {
namespace {

constexpr int tabPadding = 7;
constexpr int badgeGap = 4;

} // namespace

Tabs::Tabs(const QString& objectName, const QStringList& titles) {
    setObjectName(objectName);
    setExpanding(false);
    setUsesScrollButtons(false);
    for (const QString& title : titles) {
        setTabToolTip(addTab(title), title);
    }
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { setBadge(index, badge(index)); });
}

void Tabs::setBadge(int index, int number) {
    setTabData(index, number);
    setAccessibleTabName(index, tabText(index) + ' ' + QString::number(number));
    // Setting the text makes the bar ask for the sizes again.
    setTabText(index, tabText(index));
}

QSize Tabs::tabSizeHint(int index) const {
    const int room = std::max(badgeWidth(index), m_reservesBadges ? fontMetrics().height() : 0);
    return {fontMetrics().horizontalAdvance(tabText(index)) + badgeGap + room + 2 * tabPadding,
            fontMetrics().height() + 20};
}

/// Where room is short, the current tab keeps its title and the others shorten theirs.
QSize Tabs::minimumTabSizeHint(int index) const {
    const QSize whole = tabSizeHint(index);
    return index == currentIndex()
               ? whole
               : QSize(std::min(whole.width(), 4 * tabPadding + badgeWidth(index) + 16),
                       whole.height());
}

void Tabs::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count(); ++index) {
        paintTab(painter, index);
    }
}

int Tabs::badgeWidth(int index) const {
    return badge(index) == 0 ? 0
                             : fontMetrics().horizontalAdvance(QString::number(badge(index))) + 10;
}

void Tabs::paintTab(QPainter& painter, int index) const {
    const bool isCurrent = index == currentIndex();
    const theme::Tone tone = isCurrent ? theme::Tone::Accent : theme::Tone::Neutral;
    const QRect area = tabRect(index).adjusted(tabPadding, 0, -tabPadding, 0);
    // A title may use the gap to the next tab. The last gets only what rounding takes.
    const int gap = index + 1 < count() ? tabPadding : 1;
    const int room = area.width() + gap - (badge(index) > 0 ? badgeWidth(index) + badgeGap : 0);
    const QString title = fontMetrics().elidedText(tabText(index), Qt::ElideRight, room);
    const int titleWidth = fontMetrics().horizontalAdvance(title);
    painter.setPen(isCurrent ? theme::text() : theme::faintText());
    painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip, title);
    if (badge(index) > 0) {
        const int height = fontMetrics().height() + 2;
        const QRectF pill(area.left() + titleWidth + badgeGap, (area.height() - height) / 2.0,
                          badgeWidth(index), height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::wash(tone, 0.16));
        painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
        painter.setPen(theme::ink(tone));
        painter.drawText(pill, Qt::AlignCenter, QString::number(badge(index)));
    }
    if (isCurrent) {
        const int thickness = hasFocus() ? 4 : 2;
        const int width = titleWidth + (badge(index) > 0 ? badgeGap + badgeWidth(index) : 0);
        painter.fillRect(area.left(), area.bottom() + 1 - thickness, width, thickness,
                         theme::ink(tone));
    }
}

} // namespace invar::views
