#pragma once

#include "views/evidence/distribution.h"

#include <QPointF>

class QChart;

namespace invar::views {

/// The titles are those of the two sides, which differ in pattern or shape as well as in colour.
QChart* barChart(const QList<Bucket>& buckets, const Sided<QString>& titles);
QChart* scatterChart(const Sided<QList<QPointF>>& points, const Sided<QString>& titles,
                     const QStringList& axes);

} // namespace invar::views
