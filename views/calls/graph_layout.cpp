#include "views/calls/graph_layout.h"

#include <algorithm>

namespace invar::views {
namespace {

constexpr double gap = 14;
/// Room for an edge and its label.
constexpr double sideDistance = 62;
constexpr double rowDistance = 48;
constexpr int mostInARow = 5;

QRectF around(double x, double y, const QSizeF& node) {
    return {QPointF(x - node.width() / 2, y - node.height() / 2), node};
}

double offsetAmong(int index, int count, double step) {
    return (index - (count - 1) / 2.0) * step;
}

QList<QRectF> column(int count, double x, const QSizeF& node) {
    QList<QRectF> places;
    for (int index = 0; index < count; ++index) {
        places.append(around(x, offsetAmong(index, count, node.height() + gap / 2), node));
    }
    return places;
}

/// The first row is at y, and later ones further from the centre.
QList<QRectF> rows(int count, double y, const QSizeF& node) {
    QList<QRectF> places;
    for (int index = 0; index < count; ++index) {
        const int row = index / mostInARow;
        const int inRow = std::min(mostInARow, count - row * mostInARow);
        const double distance = std::copysign(row * (node.height() + 2 * gap), y);
        places.append(
            around(offsetAmong(index % mostInARow, inRow, node.width() + gap), y + distance, node));
    }
    return places;
}

} // namespace

GraphLayout layOutGraph(const PerEnum<Direction, int>& counts, const QSizeF& node) {
    const int tallest = std::max({1, counts[Direction::Before], counts[Direction::After]});
    const double columnTop = offsetAmong(tallest - 1, tallest, node.height() + gap / 2);
    const double y = node.height() + rowDistance + columnTop;
    const double x = node.width() + sideDistance;
    GraphLayout layout{around(0, 0, node)};
    layout.neighbours[Direction::Callers] = rows(counts[Direction::Callers], -y, node);
    layout.neighbours[Direction::Callees] = rows(counts[Direction::Callees], y, node);
    layout.neighbours[Direction::Before] = column(counts[Direction::Before], -x, node);
    layout.neighbours[Direction::After] = column(counts[Direction::After], x, node);
    return layout;
}

} // namespace invar::views
