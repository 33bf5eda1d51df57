#pragma once

#include "core/model/report.h"
#include "views/common/theme.h"

#include <QSet>

namespace invar::views {

/// The nodes form a tree in each direction from the centre, so each has one edge: to its parent.
struct GraphNode {
    /// Empty for a bundle.
    QString method;
    QString title;
    QString detail;
    theme::Tone tone = theme::Tone::Neutral;
    Direction direction = Direction::Callers;
    /// An index into the graph. Negative for the centre.
    int parent = -1;
    Sided<qint64> calls;
    /// The code has the call, and no test made it.
    bool isStatic = false;
    /// Of the call, in whichever of the two makes it. Zero if it is not known.
    int line = 0;
    /// For a bundle, the methods of the call map that did not fit.
    QList<int> bundled;
};

/// The centre is first, and a parent comes before its children.
using Graph = QList<GraphNode>;

struct GraphOptions {
    int depth = 1;
    /// The callers, or callees, of the centre that are shown before the rest are bundled.
    int fan = 3;
    bool showsTests = true;
    bool showsUnchanged = true;
    /// The only callers are those on the shortest way to a test.
    bool showsPathToTest = false;
    /// The methods whose neighbours in that direction are all shown.
    QSet<std::pair<QString, int>> expanded;
};

/// A node's title, shortened to the method's own name if it has one.
QString withoutClass(const QString& title);

/// The most telling neighbours come first. Empty if the report does not know the method.
Graph neighbourhoodOf(const QString& method, const Report& report, const GraphOptions& options);

} // namespace invar::views
