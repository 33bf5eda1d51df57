#pragma once

#include <QChart>

namespace invar::views {

/// Shortened, and escaped, since Qt Charts reads every label as HTML.
QString chartLabel(const QString& text, qsizetype longest);
QChart* emptyChart();
/// To all the series that the chart has by now.
void attach(QChart* chart, QAbstractAxis* axis, Qt::Alignment edge);

} // namespace invar::views
