#include "views/suite/timeline_chart.h"

#include "core/model/suite_wording.h"
#include "core/model/tr.h"
#include "views/common/chart_parts.h"
#include "views/common/widgets.h"

#include <QCategoryAxis>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QToolTip>

namespace invar::views {
namespace {

using theme::Tone;

constexpr qsizetype longestLaneLabel = 58;
constexpr qsizetype mostCommitLabels = 14;
/// Before the first column and after the last.
constexpr double overhang = 0.6;

/// The method's own lane is at zero, and those of the invariants lie below it.
double heightOfLane(qsizetype lane) {
    return -1.0 - static_cast<double>(lane);
}

void addStretch(QChart* chart, double from, double to, double height) {
    auto* line = new QLineSeries;
    line->setPen(QPen(theme::wash(Tone::Accent, 0.55), 7, Qt::SolidLine, Qt::FlatCap));
    line->append({{from, height}, {to, height}});
    chart->addSeries(line);
    chart->legend()->markers(line).first()->setVisible(false);
}

/// What holds at a commit is drawn up to the next, or half way if it is gone before that.
void addLaneStretches(QChart* chart, const Timeline::Lane& lane, double height) {
    const qsizetype count = lane.standings.size();
    std::optional<double> since;
    const auto moveTo = [&](double place, Standing standing) {
        if (since && standing != Standing::Holds) {
            addStretch(chart, *std::exchange(since, {}), place, height);
        } else if (!since && standing == Standing::Holds) {
            since = place;
        }
    };
    for (qsizetype index = 0; index < count; ++index) {
        const auto place = static_cast<double>(index);
        moveTo(place - (index == 0 ? overhang : 0.5), lane.standings[index][Side::Old]);
        moveTo(place, lane.standings[index][Side::New]);
    }
    moveTo(static_cast<double>(count - 1) + overhang, Standing::Unknown);
}

void addMarks(QChart* chart, const QList<QPointF>& points, const QString& name,
              QScatterSeries::MarkerShape shape, const QColor& colour) {
    auto* marks = new QScatterSeries;
    marks->setName(name);
    marks->setMarkerShape(shape);
    marks->setMarkerSize(12);
    marks->setColor(colour);
    marks->setBorderColor(theme::paper());
    marks->replace(points);
    chart->addSeries(marks);
}

void addEventMarks(QChart* chart, const Timeline& timeline) {
    QList<QPointF> edited;
    QList<QPointF> diverged;
    QList<QPointF> appeared;
    QList<QPointF> went;
    for (qsizetype index = 0; index < timeline.events.size(); ++index) {
        const auto place = static_cast<double>(index);
        const Timeline::Event& event = timeline.events[index];
        if (!event.divergence.isEmpty()) {
            diverged.append({place, 0});
        } else if (event.code.value_or(CodeState::Unchanged) != CodeState::Unchanged) {
            edited.append({place, 0});
        }
        for (qsizetype lane = 0; lane < timeline.lanes.size(); ++lane) {
            if (timeline.lanes[lane].appears(index) || timeline.lanes[lane].goes(index)) {
                (timeline.lanes[lane].goes(index) ? went : appeared)
                    .append({place, heightOfLane(lane)});
            }
        }
    }
    addMarks(chart, edited, Tr::tr("edited"), QScatterSeries::MarkerShapePentagon,
             theme::faintText());
    addMarks(chart, diverged, Tr::tr("behaviour changed"),
             QScatterSeries::MarkerShapeRotatedRectangle, theme::ink(Tone::Warning));
    addMarks(chart, appeared, Tr::tr("appeared"), QScatterSeries::MarkerShapeCircle,
             theme::ink(Tone::Good));
    addMarks(chart, went, Tr::tr("went"), QScatterSeries::MarkerShapeRectangle,
             theme::ink(Tone::Bad));
}

QCategoryAxis* axisFrom(double low, double high) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setRange(low, high);
    axis->setStartValue(low);
    return axis;
}

/// The axis refuses a label that it has.
void addLabel(QCategoryAxis* axis, QString label, double value) {
    while (axis->categoriesLabels().contains(label)) {
        label += QChar::Nbsp;
    }
    axis->append(label, value);
}

void addAxes(QChart* chart, const QList<Milestone>& milestones, const Timeline& timeline) {
    QCategoryAxis* commits =
        axisFrom(-overhang, static_cast<double>(milestones.size() - 1) + overhang);
    for (qsizetype index = 0; index < milestones.size();
         index += 1 + (milestones.size() - 1) / mostCommitLabels) {
        addLabel(commits, milestones[index].commit.shortId(), static_cast<double>(index));
    }
    QCategoryAxis* lanes = axisFrom(heightOfLane(timeline.lanes.size()) + 1 - overhang, overhang);
    for (qsizetype lane = timeline.lanes.size() - 1; lane >= 0; --lane) {
        addLabel(lanes, chartLabel(wording::lane(timeline.lanes[lane]), longestLaneLabel),
                 heightOfLane(lane));
    }
    addLabel(lanes, chartLabel(timeline.name, longestLaneLabel), 0);
    attach(chart, commits, Qt::AlignBottom);
    attach(chart, lanes, Qt::AlignLeft);
    commits->setLabelsAngle(-40);
    lanes->setGridLineVisible(false);
}

} // namespace

TimelineChart::TimelineChart() : QChartView(emptyChart()) {
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setRenderHint(QPainter::Antialiasing);
    setMouseTracking(true);
}

void TimelineChart::display(const QList<Milestone>& milestones, const Timeline& timeline) {
    m_milestones = milestones;
    m_timeline = timeline;
    QChart* fresh = emptyChart();
    fresh->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    for (qsizetype lane = 0; lane < timeline.lanes.size(); ++lane) {
        addLaneStretches(fresh, timeline.lanes[lane], heightOfLane(lane));
    }
    addEventMarks(fresh, timeline);
    addAxes(fresh, milestones, timeline);
    const std::unique_ptr<QChart> earlier(chart());
    setChart(fresh);
}

QPoint TimelineChart::placeOf(qsizetype index) const {
    return mapFromScene(
        chart()->mapToScene(chart()->mapToPosition({static_cast<double>(index), 0})));
}

void TimelineChart::mouseReleaseEvent(QMouseEvent* event) {
    QChartView::mouseReleaseEvent(event);
    if (const auto index = indexAt(event->pos()); index && event->button() == Qt::LeftButton) {
        emit chosen(*index);
    }
}

void TimelineChart::mouseMoveEvent(QMouseEvent* event) {
    QChartView::mouseMoveEvent(event);
    viewport()->setCursor(indexAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

bool TimelineChart::viewportEvent(QEvent* event) {
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr) {
        return QChartView::viewportEvent(event);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

std::optional<qsizetype> TimelineChart::indexAt(const QPoint& place) const {
    const QPointF inChart = chart()->mapFromScene(mapToScene(place));
    if (m_milestones.isEmpty() || !chart()->plotArea().contains(inChart)) {
        return std::nullopt;
    }
    return std::clamp<qsizetype>(qRound(chart()->mapToValue(inChart).x()), 0,
                                 m_milestones.size() - 1);
}

QString TimelineChart::toolTipAt(const QPoint& place) const {
    if (m_milestones.isEmpty()) {
        return {};
    }
    QStringList lines;
    const qsizetype lane =
        -1 - qRound(chart()->mapToValue(chart()->mapFromScene(mapToScene(place))).y());
    if (lane >= 0 && lane < m_timeline.lanes.size()) {
        lines << wording::lane(m_timeline.lanes[lane]);
    }
    if (const std::optional<qsizetype> index = indexAt(place)) {
        const Commit& commit = m_milestones[*index].commit;
        lines << commit.shortId() + ' ' + commit.subject();
    }
    return lines.join('\n');
}

} // namespace invar::views
