#include "views/calls/graph_items.h"

#include "core/model/tr.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QPainter>

namespace invar::views {
namespace {

using theme::Tone;

constexpr double inset = 9;
constexpr double arrowLength = 7;

/// An edge that only one source has is coloured as a diff would be.
QColor colourOf(const Sided<qint64>& calls) {
    if ((calls[Side::Old] == 0) == (calls[Side::New] == 0)) {
        return theme::faintText();
    }
    return theme::ink(calls[Side::Old] == 0 ? Tone::Good : Tone::Bad);
}

/// The edges of one direction fan out over the centre's side.
QLineF endsOf(Direction direction, const QRectF& place, const QRectF& centre) {
    const double x =
        std::clamp(centre.center().x() + (place.center().x() - centre.center().x()) / 5,
                   centre.left() + inset, centre.right() - inset);
    const double y = centre.center().y();
    switch (direction) {
    case Direction::Callers:
        return {place.center().x(), place.bottom(), x, centre.top()};
    case Direction::Callees:
        return {x, centre.bottom(), place.center().x(), place.top()};
    case Direction::Before:
        return {place.right(), place.center().y(), centre.left(), y};
    case Direction::After:
        break;
    }
    return {centre.right(), y, place.left(), place.center().y()};
}

} // namespace

NodeItem::NodeItem(GraphNode node, const QRectF& place, bool isCentre)
    : m_node(std::move(node)), m_place(place), m_isCentre(isCentre) {
    setZValue(1);
    setFlag(ItemIsFocusable, !isCentre);
    setCursor(isCentre ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (!m_node.method.isEmpty()) {
        setToolTip(plainToolTip(m_node.method + '\n' + m_node.detail));
    }
}

QSizeF NodeItem::standardSize() {
    const QFontMetricsF metrics(QApplication::font());
    return {metrics.horizontalAdvance('n') * 21 + 2 * inset, metrics.height() * 2 + 14};
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                     QWidget* /*widget*/) {
    const Tone tone = m_isCentre || hasFocus() ? Tone::Accent : m_node.tone;
    painter->setPen(QPen(tone == Tone::Neutral ? theme::rule() : theme::ink(tone),
                         tone == Tone::Accent ? 2 : 1));
    painter->setBrush(tone == Tone::Neutral ? theme::paper() : theme::wash(tone, 0.07));
    painter->drawRoundedRect(m_place, 7, 7);
    if (m_place.height() < standardSize().height()) {
        painter->setFont(theme::smallFont());
        painter->setPen(theme::faintText());
        painter->drawText(m_place, Qt::AlignCenter, m_node.title);
        return;
    }
    const QRectF text = m_place.adjusted(inset, 6, -inset, -6);
    const auto write = [&](const QString& words, const QFont& font, const QColor& colour,
                           Qt::Alignment place) {
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(text, static_cast<int>(place),
                          QFontMetricsF(font).elidedText(words, Qt::ElideMiddle, text.width()));
    };
    const QFont font = m_isCentre ? theme::bold(QApplication::font()) : QApplication::font();
    const bool titleFits = QFontMetricsF(font).horizontalAdvance(m_node.title) <= text.width();
    write(titleFits ? m_node.title : withoutClass(m_node.title), font, theme::text(), Qt::AlignTop);
    // Where both do not fit, what was seen matters more than whether the code was edited.
    const bool fits =
        QFontMetricsF(theme::smallFont()).horizontalAdvance(m_node.detail) <= text.width();
    write(fits ? m_node.detail : m_node.detail.section(" · ", -1), theme::smallFont(),
          theme::faintText(), Qt::AlignBottom);
}

void NodeItem::mousePressEvent(QGraphicsSceneMouseEvent* /*event*/) {
    emit activated();
}

void NodeItem::keyPressEvent(QKeyEvent* event) {
    const bool activates = event->key() == Qt::Key_Return || event->key() == Qt::Key_Space;
    event->setAccepted(activates);
    if (activates && event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit edgeActivated();
    } else if (activates) {
        emit activated();
    }
}

EdgeItem::EdgeItem(GraphNode node, const QRectF& place, const QRectF& parent)
    : m_node(std::move(node)) {
    const QLineF ends = endsOf(m_node.direction, place, parent);
    const QPointF heading = isCall() ? QPointF(0, 1) : QPointF(1, 0);
    const QPointF bend = heading * QPointF::dotProduct(ends.p2() - ends.p1(), heading) * 0.6;
    const QPointF base = ends.p2() - heading * arrowLength;
    const QPointF wing = heading.transposed() * arrowLength / 2;
    m_curve.moveTo(ends.p1());
    m_curve.cubicTo(ends.p1() + bend, base - bend, base);
    m_head = QPolygonF({ends.p2(), base + wing, base - wing});

    m_label.setSize(QFontMetricsF(theme::smallFont()).size(0, label()) + QSizeF(2, 0));
    if (isCall()) {
        // Beside the neighbour, on the side that the edge bends away from.
        const bool isLeft = place.center().x() < parent.center().x() - 1;
        const bool isBelow = m_node.direction == Direction::Callees;
        m_label.moveLeft(place.center().x() + (isLeft ? -6 - m_label.width() : 6));
        m_label.moveTop(isBelow ? place.top() - 2 - m_label.height() : place.bottom() + 2);
    } else {
        m_label.moveCenter(ends.center() - QPointF(0, m_label.height() * 0.75));
    }
    m_shape = QPainterPathStroker(QPen(Qt::black, 2 * arrowLength)).createStroke(m_curve);
    m_shape.addRect(m_label);
    m_shape.setFillRule(Qt::WindingFill);
    if (isCall() && !m_node.method.isEmpty()) {
        setCursor(Qt::PointingHandCursor);
        setToolTip(m_node.line == 0
                       ? Tr::tr("Library code makes this call, or the new source has none.")
                       : Tr::tr("Click to see the call at line %1.").arg(m_node.line));
    }
}

void EdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                     QWidget* /*widget*/) {
    const QColor colour = colourOf(m_node.calls);
    const Qt::PenStyle ofCall = m_node.isStatic ? Qt::DashLine : Qt::SolidLine;
    painter->strokePath(m_curve, QPen(colour, 1.2, isCall() ? ofCall : Qt::DotLine));
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    painter->drawPolygon(m_head);
    painter->setFont(theme::smallFont());
    painter->setPen(colour);
    painter->drawText(m_label, Qt::AlignCenter, label());
}

void EdgeItem::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    event->setAccepted(isCall());
    if (isCall()) {
        emit activated();
    }
}

QString EdgeItem::label() const {
    if (!isCall()) {
        return m_node.direction == Direction::Before ? Tr::tr("before") : Tr::tr("after");
    }
    if (m_node.calls == Sided<qint64>()) {
        // Calls into a library are not counted.
        return m_node.isStatic ? Tr::tr("no calls") : Tr::tr("ran");
    }
    return Tr::tr("%1 → %2").arg(m_node.calls[Side::Old]).arg(m_node.calls[Side::New]);
}

} // namespace invar::views
