#include "views/header/field_button.h"

#include "views/common/theme.h"

#include <QAction>
#include <QPainter>

namespace invar::views {

FieldButton::FieldButton(const QString& objectName, QAction* action, int characters)
    : m_characters(characters) {
    setObjectName(objectName);
    setAccessibleName(action->text());
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
}

QSize FieldButton::sizeHint() const {
    return {fontMetrics().horizontalAdvance('n') * m_characters, fontMetrics().height() + 12};
}

QSize FieldButton::minimumSizeHint() const {
    return {sizeHint().width() / 3, sizeHint().height()};
}

void FieldButton::setParts(const QString& lead, const QString& body, const QString& trail) {
    m_lead = lead;
    m_body = body;
    m_trail = trail;
    setAccessibleDescription(QString(lead + ' ' + body).trimmed());
    update();
}

void FieldButton::paintEvent(QPaintEvent* /*event*/) {
    constexpr int inset = 10;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::ink(theme::Tone::Accent) : theme::rule());
    painter.setBrush(theme::paper());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    QRect room = rect().adjusted(inset, 0, -inset, 0);
    painter.setPen(theme::faintText());
    painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, m_trail);
    room.setRight(room.right() - fontMetrics().horizontalAdvance(m_trail) - inset);
    if (!m_lead.isEmpty()) {
        painter.setPen(theme::ink(theme::Tone::Accent));
        painter.drawText(room, Qt::AlignVCenter, m_lead);
        room.setLeft(room.left() + fontMetrics().horizontalAdvance(m_lead) + inset);
    }
    painter.setPen(m_lead.isEmpty() ? theme::faintText() : theme::text());
    painter.drawText(room, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_body, Qt::ElideRight, room.width()));
}

} // namespace invar::views
