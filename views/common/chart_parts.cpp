#include "views/common/chart_parts.h"

#include "views/common/theme.h"

#include <QGraphicsLayout>

namespace invar::views {

QString chartLabel(const QString& text, qsizetype longest) {
    return (text.size() > longest ? text.left(longest - 1) + "…" : text).toHtmlEscaped();
}

QChart* emptyChart() {
    auto* chart = new QChart;
    chart->setBackgroundBrush(theme::paper());
    chart->setBackgroundRoundness(0);
    chart->setMargins({2, 0, 8, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setLabelColor(theme::text());
    chart->legend()->setFont(theme::smallFont());
    chart->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    return chart;
}

void attach(QChart* chart, QAbstractAxis* axis, Qt::Alignment edge) {
    axis->setLabelsColor(theme::text());
    axis->setLabelsFont(theme::smallFont());
    axis->setTruncateLabels(false);
    axis->setTitleBrush(theme::faintText());
    axis->setTitleFont(theme::smallFont());
    axis->setLinePenColor(theme::rule());
    axis->setGridLineColor(theme::rule());
    chart->addAxis(axis, edge);
    for (QAbstractSeries* series : chart->series()) {
        series->attachAxis(axis);
    }
}

} // namespace invar::views
