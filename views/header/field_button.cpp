#include "views/header/field_button.h"

#include "views/common/theme.h"

#include <QAction>
#include <QPainter>

namespace invar::views {
namespace {

constexpr int fieldInset = 10;

} // namespace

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
    const int usual = fontMetrics().horizontalAdvance('n') * m_characters;
    const int needed =
        fontMetrics().horizontalAdvance(m_lead + m_body + m_trail) + 4 * fieldInset + 2;
    return {std::clamp(needed, usual, std::max(usual, window()->width() * 2 / 5)),
            fontMetrics().height() + 12};
}

QSize FieldButton::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance('n') * m_characters / 3, sizeHint().height()};
}

void FieldButton::setParts(const QString& lead, const QString& body, const QString& trail) {
    m_lead = lead;
    m_body = body;
    m_trail = trail;
    setAccessibleDescription(QString(lead + ' ' + body).trimmed());
    updateGeometry();
    update();
}

void FieldButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::ink(theme::Tone::Accent) : theme::rule());
    painter.setBrush(theme::paper());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    QRect room = rect().adjusted(fieldInset, 0, -fieldInset, 0);
    painter.setPen(theme::faintText());
    painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, m_trail);
    room.setRight(room.right() - fontMetrics().horizontalAdvance(m_trail) - fieldInset);
    if (!m_lead.isEmpty()) {
        painter.setPen(theme::ink(theme::Tone::Accent));
        painter.drawText(room, Qt::AlignVCenter, m_lead);
        room.setLeft(room.left() + fontMetrics().horizontalAdvance(m_lead) + fieldInset);
    }
    painter.setPen(m_lead.isEmpty() ? theme::faintText() : theme::text());
    painter.drawText(room, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_body, Qt::ElideRight, room.width()));
}

} // namespace invar::views
