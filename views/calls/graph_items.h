#pragma once

#include "views/calls/neighbourhood.h"

#include <QGraphicsObject>

namespace invar::views {

class NodeItem : public QGraphicsObject {
    Q_OBJECT

public:
    NodeItem(GraphNode node, const QRectF& place, bool isCentre);

    static QSizeF standardSize();

    const GraphNode& node() const { return m_node; }
    bool isCentre() const { return m_isCentre; }

    QRectF boundingRect() const override { return m_place.adjusted(-2, -2, 2, 2); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

signals:
    /// By a click, Enter or the space bar.
    void activated();
    /// With Shift, which asks for the call that leads to the node.
    void edgeActivated();

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    GraphNode m_node;
    QRectF m_place;
    bool m_isCentre;
};

/// The arrow between a node and its parent, with its label.
class EdgeItem : public QGraphicsObject {
    Q_OBJECT

public:
    EdgeItem(GraphNode node, const QRectF& place, const QRectF& parent);

    const GraphNode& node() const { return m_node; }
    QPointF middle() const { return m_curve.pointAtPercent(0.5); }

    QRectF boundingRect() const override { return m_shape.boundingRect(); }
    QPainterPath shape() const override { return m_shape; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

signals:
    void activated();

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    bool isCall() const { return m_node.direction <= Direction::Callees; }
    QString label() const;

    GraphNode m_node;
    QPainterPath m_curve;
    QPolygonF m_head;
    QRectF m_label;
    QPainterPath m_shape;
};

} // namespace invar::views
