#pragma once

#include "core/model/history.h"

#include <QChartView>

namespace invar::views {

/// A column for each commit, and a lane for each invariant that is drawn for as long as it holds.
class TimelineChart : public QChartView {
    Q_OBJECT

public:
    TimelineChart();

    void display(const QList<Milestone>& milestones, const Timeline& timeline);
    /// In the viewport, on the column of that milestone.
    QPoint placeOf(qsizetype index) const;

signals:
    void chosen(qsizetype index);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// Empty outside the plot.
    std::optional<qsizetype> indexAt(const QPoint& place) const;
    QString toolTipAt(const QPoint& place) const;

    QList<Milestone> m_milestones;
    Timeline m_timeline;
};

} // namespace invar::views
