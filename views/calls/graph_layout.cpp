#include "views/calls/graph_layout.h"

#include <algorithm>

namespace invar::views {
namespace {

constexpr double gap = 12;
/// Room for an edge and its label.
constexpr double sideDistance = 56;
constexpr double rowDistance = 40;

QRectF around(double x, double y, const QSizeF& node) {
    return {QPointF(x - node.width() / 2, y - node.height() / 2), node};
}

/// Each node gets a strip as wide as the leaves beyond it need, and stands in the middle of it.
void layOutTree(const Graph& graph, Direction direction, const QSizeF& node,
                QList<QRectF>& places) {
    std::vector<int> leaves(graph.size());
    for (qsizetype index = graph.size() - 1; index > 0; --index) {
        if (graph[index].direction == direction) {
            leaves[index] = std::max(leaves[index], 1);
            leaves[graph[index].parent] += leaves[index];
        }
    }
    const double step = (direction == Direction::Callers ? -1 : 1) * (node.height() + rowDistance);
    // For each node, where its next child's strip begins.
    std::vector<double> nextStrip(graph.size());
    nextStrip[0] = -leaves[0] / 2.0;
    for (qsizetype index = 1; index < graph.size(); ++index) {
        if (const int parent = graph[index].parent; graph[index].direction == direction) {
            nextStrip[index] = nextStrip[parent];
            nextStrip[parent] += leaves[index];
            const double x = (nextStrip[index] + leaves[index] / 2.0) * (node.width() + gap);
            places[index] = around(x, places[parent].center().y() + step, node);
        }
    }
}

/// A bundle is a small tag at the outer end of the one node that is shown. It hangs below that node
/// unless edges pass there.
QRectF placeBeside(const GraphNode& neighbour, const QSizeF& node, bool edgesPassBelow) {
    const double sign = neighbour.direction == Direction::Before ? -1 : 1;
    const double x = sign * (node.width() + sideDistance);
    if (!neighbour.method.isEmpty()) {
        return around(x, 0, node);
    }
    const QSizeF tag(node.width() * 0.45, std::min(node.height() / 2, rowDistance - gap));
    if (edgesPassBelow) {
        return around(x + sign * ((node.width() + tag.width()) / 2 + 3), 0, tag);
    }
    return around(x + sign * (node.width() - tag.width()) / 2,
                  (node.height() + tag.height()) / 2 + 3, tag);
}

} // namespace

QList<QRectF> layOutGraph(const Graph& graph, const QSizeF& node) {
    QList<QRectF> places(graph.size(), around(0, 0, node));
    if (graph.isEmpty()) {
        return places;
    }
    layOutTree(graph, Direction::Callers, node, places);
    layOutTree(graph, Direction::Callees, node, places);
    const bool edgesPassBelow = std::ranges::any_of(places, [&](const QRectF& place) {
        return place.top() > 0 && place.left() > node.width();
    });
    for (qsizetype index = 1; index < graph.size(); ++index) {
        if (graph[index].direction > Direction::Callees) {
            places[index] = placeBeside(graph[index], node, edgesPassBelow);
        }
    }
    return places;
}

} // namespace invar::views
