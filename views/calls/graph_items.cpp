#include "views/calls/graph_items.h"

#include "core/model/tr.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QGraphicsScene>
#include <QKeyEvent>
#include <QPainter>

namespace invar::views {
namespace {

using theme::Tone;

constexpr double inset = 9;
constexpr double arrowLength = 7;

/// An edge that only one source has is coloured as a diff would be.
QColor colourOf(const Sided<qint64>& calls) {
    if (calls[Side::Old] == 0) {
        return theme::ink(Tone::Good);
    }
    return calls[Side::New] == 0 ? theme::ink(Tone::Bad) : theme::faintText();
}

/// The edges of one direction fan out over the centre's side.
QLineF endsOf(Direction direction, const QRectF& place, const QRectF& centre) {
    const double x =
        std::clamp(place.center().x() / 5, centre.left() + inset, centre.right() - inset);
    const double y =
        std::clamp(place.center().y() / 3, centre.top() + inset, centre.bottom() - inset);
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

void addLabel(QGraphicsScene& scene, const QString& text, const QColor& colour,
              const QPointF& corner, Qt::Alignment side) {
    QGraphicsSimpleTextItem* label = scene.addSimpleText(text, theme::smallFont());
    const QSizeF size = label->boundingRect().size();
    label->setBrush(colour);
    label->setPos(corner.x() - (side.testFlag(Qt::AlignLeft) ? size.width() : 0),
                  corner.y() - (side.testFlag(Qt::AlignTop) ? size.height() : 0));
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
    return {metrics.horizontalAdvance('n') * 23 + 2 * inset, metrics.height() * 2 + 16};
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                     QWidget* /*widget*/) {
    const Tone tone = m_isCentre || hasFocus() ? Tone::Accent : m_node.tone;
    painter->setPen(QPen(tone == Tone::Neutral ? theme::rule() : theme::ink(tone),
                         tone == Tone::Accent ? 2 : 1));
    painter->setBrush(tone == Tone::Neutral ? theme::paper() : theme::wash(tone, 0.07));
    painter->drawRoundedRect(m_place, 7, 7);
    const QRectF text = m_place.adjusted(inset, 6, -inset, -6);
    const auto write = [&](const QString& words, const QFont& font, const QColor& colour,
                           Qt::Alignment place) {
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(text, static_cast<int>(place),
                          QFontMetricsF(font).elidedText(words, Qt::ElideMiddle, text.width()));
    };
    write(m_node.title, m_isCentre ? theme::bold(QApplication::font()) : QApplication::font(),
          theme::text(), Qt::AlignTop);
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
    if (activates) {
        emit activated();
    }
}

void addEdge(QGraphicsScene& scene, const GraphNode& neighbour, Direction direction,
             const QRectF& place, const QRectF& centre) {
    const bool isCall = direction == Direction::Callers || direction == Direction::Callees;
    const QLineF ends = endsOf(direction, place, centre);
    const QPointF heading = isCall ? QPointF(0, 1) : QPointF(1, 0);
    const QPointF bend = heading * QPointF::dotProduct(ends.p2() - ends.p1(), heading) * 0.6;
    const QPointF base = ends.p2() - heading * arrowLength;
    const QPointF wing = heading.transposed() * arrowLength / 2;
    const QColor colour = colourOf(neighbour.calls);
    QPainterPath path(ends.p1());
    path.cubicTo(ends.p1() + bend, base - bend, base);
    scene.addPath(path, QPen(colour, 1.2, isCall ? Qt::SolidLine : Qt::DashLine));
    scene.addPolygon(QPolygonF({ends.p2(), base + wing, base - wing}), Qt::NoPen, colour);
    if (!isCall) {
        return;
    }
    // Beside the neighbour, on the side that the edge bends away from.
    const bool isLeft = place.center().x() < -1;
    const bool isBelow = direction == Direction::Callees;
    const QPointF corner =
        (isBelow ? ends.p2() : ends.p1()) + QPointF(isLeft ? -6 : 6, isBelow ? -3 : 3);
    const QString counts =
        Tr::tr("%1 → %2").arg(neighbour.calls[Side::Old]).arg(neighbour.calls[Side::New]);
    addLabel(scene, counts, colour, corner,
             (isLeft ? Qt::AlignLeft : Qt::AlignRight)
                 | (isBelow ? Qt::AlignTop : Qt::AlignBottom));
}

} // namespace invar::views
