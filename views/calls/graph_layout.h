#pragma once

#include "core/model/method.h"

#include <QRectF>

namespace invar::views {

struct GraphLayout {
    QRectF centre;
    PerEnum<Direction, QList<QRectF>> neighbours;
};

/// Puts callers above the centre, callees below it, and the calls before and after it to its left
/// and right. No two nodes overlap. The centre's middle is the origin.
GraphLayout layOutGraph(const PerEnum<Direction, int>& counts, const QSizeF& node);

} // namespace invar::views
