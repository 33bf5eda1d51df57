#include "views/evidence/charts.h"

#include "views/common/chart_parts.h"
#include "views/common/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChart>
#include <QHorizontalBarSeries>
#include <QScatterSeries>
#include <QValueAxis>

namespace invar::views {
namespace {

constexpr qsizetype longestBucketLabel = 20;

QColor colourOfSide(Side side) {
    return side == Side::Old ? theme::faintText() : theme::ink(theme::Tone::Accent);
}

/// With room around the outermost points, and round numbers at the ticks.
QValueAxis* axisAround(const QList<double>& values, const QString& title) {
    const auto [low, high] = std::ranges::minmax(values);
    const double room = low == high ? std::max(1.0, std::abs(low) / 10) : (high / 20 - low / 20);
    auto* axis = new QValueAxis;
    axis->setRange(std::max(low - room, -1e300), std::min(high + room, 1e300));
    axis->applyNiceNumbers();
    axis->setLabelFormat("%g");
    axis->setTitleText(title.toHtmlEscaped());
    return axis;
}

} // namespace

QChart* barChart(const QList<Bucket>& buckets, const Sided<QString>& titles) {
    auto* series = new QHorizontalBarSeries;
    int highest = 1;
    // The axis runs upwards, and the first is to be on top.
    for (const Side side : {Side::New, Side::Old}) {
        auto* bars = new QBarSet(titles[side]);
        bars->setBrush(
            QBrush(colourOfSide(side), side == Side::Old ? Qt::BDiagPattern : Qt::SolidPattern));
        bars->setPen(QPen(colourOfSide(side)));
        for (const Bucket& bucket : buckets) {
            bars->insert(0, bucket.count[side]);
            highest = std::max(highest, bucket.count[side]);
        }
        series->append(bars);
    }
    // A few bars do not fill the height of many.
    series->setBarWidth(std::min(0.75, 0.15 * static_cast<double>(buckets.size())));
    QStringList labels;
    for (const Bucket& bucket : buckets) {
        QString label = chartLabel(bucket.label, longestBucketLabel);
        // The axis refuses a label that it has.
        while (labels.contains(label)) {
            label += QChar::Nbsp;
        }
        labels.prepend(label);
    }
    auto* values = new QBarCategoryAxis;
    values->append(labels);
    values->setGridLineVisible(false);
    auto* counts = new QValueAxis;
    QChart* chart = emptyChart();
    chart->legend()->setReverseMarkers();
    chart->addSeries(series);
    attach(chart, values, Qt::AlignLeft);
    attach(chart, counts, Qt::AlignBottom);
    counts->setRange(0, std::max(highest, 4));
    counts->applyNiceNumbers();
    counts->setLabelFormat("%d");
    return chart;
}

QChart* scatterChart(const Sided<QList<QPointF>>& points, const Sided<QString>& titles,
                     const QStringList& axes) {
    QChart* chart = emptyChart();
    chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    for (const Side side : allSides) {
        auto* series = new QScatterSeries;
        series->setName(titles[side]);
        series->setMarkerShape(side == Side::Old ? QScatterSeries::MarkerShapeRectangle
                                                 : QScatterSeries::MarkerShapeCircle);
        series->setMarkerSize(side == Side::Old ? 11 : 7);
        series->setBorderColor(colourOfSide(side));
        series->setColor(side == Side::Old ? theme::paper() : colourOfSide(side));
        series->replace(points[side]);
        chart->addSeries(series);
    }
    QList<double> across;
    QList<double> upwards;
    for (const QPointF& point : points[Side::Old] + points[Side::New]) {
        across.append(point.x());
        upwards.append(point.y());
    }
    attach(chart, axisAround(across, axes.value(0)), Qt::AlignBottom);
    attach(chart, axisAround(upwards, axes.value(1)), Qt::AlignLeft);
    return chart;
}

} // namespace invar::views
