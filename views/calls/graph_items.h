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

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    GraphNode m_node;
    QRectF m_place;
    bool m_isCentre;
};

/// Draws the arrow between a neighbour and the centre, with its label.
void addEdge(QGraphicsScene& scene, const GraphNode& neighbour, Direction direction,
             const QRectF& place, const QRectF& centre);

} // namespace invar::views
