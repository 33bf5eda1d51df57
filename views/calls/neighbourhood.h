#pragma once

#include "core/model/report.h"
#include "views/common/theme.h"

namespace invar::views {

struct GraphNode {
    /// Empty for a bundle of the neighbours that did not fit.
    QString method;
    QString title;
    QString detail;
    theme::Tone tone = theme::Tone::Neutral;
    Sided<qint64> calls;
};

GraphNode nodeOf(const Method& method, const Report& report);

/// The most telling first. Unless expanded, a crowd ends in one node that stands for the rest.
QList<GraphNode> neighbourNodes(const Method& method, Direction direction, const Report& report,
                                bool showsTests, bool isExpanded);

} // namespace invar::views
