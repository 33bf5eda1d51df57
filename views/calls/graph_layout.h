#pragma once

#include "views/calls/neighbourhood.h"

#include <QRectF>

namespace invar::views {

/// For each node, its place: callers above the centre, callees below it, and the calls before and
/// after it to its left and right. No two overlap. The centre's middle is the origin.
QList<QRectF> layOutGraph(const Graph& graph, const QSizeF& node);

} // namespace invar::views
