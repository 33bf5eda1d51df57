#include "views/evidence/values_page.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "views/evidence/charts.h"
#include "views/evidence/evidence.h"

#include <QChartView>

#include <set>

namespace invar::views {
namespace {

constexpr int heightOfABucket = 20;
constexpr int heightAroundBuckets = 90;
/// For each side. Every point is an item of the scene, and more would stall the window.
constexpr std::size_t mostPlottedPoints = 300;

QList<Bucket> bucketsOf(const review::Inquiry& inquiry, const QString& name, Mode mode, int most) {
    Sided<QList<review::Reading>> readings;
    for (const Side side : allSides) {
        for (const QList<review::Reading>& call : inquiry.readings({name}, mode, side)) {
            readings[side] += call;
        }
    }
    return distributionOf(readings, most);
}

struct Scatter {
    Sided<QList<QPointF>> points;
    bool isThinned = false;
};

Scatter scatterOf(const review::Inquiry& inquiry, const QStringList& names, Mode mode) {
    Scatter scatter;
    for (const Side side : allSides) {
        std::set<std::pair<double, double>> distinct;
        for (const QList<review::Reading>& call : inquiry.readings(names, mode, side)) {
            if (call[0].number && call[1].number) {
                distinct.emplace(*call[0].number, *call[1].number);
            }
        }
        const std::size_t step = distinct.size() / mostPlottedPoints + 1;
        scatter.isThinned = scatter.isThinned || step > 1;
        std::size_t index = 0;
        for (const auto& [x, y] : distinct) {
            if (index++ % step == 0) {
                scatter.points[side].append({x, y});
            }
        }
    }
    return scatter;
}

/// For those who cannot see the chart.
QString inWords(const QList<Bucket>& buckets) {
    QStringList parts;
    for (const Bucket& bucket : buckets) {
        parts.append(bucket.label + ": "
                     + Tr::tr("%1 → %2").arg(bucket.count[Side::Old]).arg(bucket.count[Side::New]));
    }
    return parts.join("; ");
}

} // namespace

ValuesPage::ValuesPage(Selection& selection) : m_selection(selection) {
    m_variable->setObjectName("plotVariable");
    m_variable->setAccessibleName(Tr::tr("Variable"));
    m_against->setObjectName("plotAgainst");
    m_against->setAccessibleName(Tr::tr("Second variable"));
    m_remark->setContentsMargins(12, 4, 12, 4);
    QVBoxLayout* layout = paneLayout(this);
    QHBoxLayout* choices = addTitleRow(layout);
    for (QComboBox* box : {m_variable, m_against}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choices->addWidget(box, 1);
        connect(box, &QComboBox::activated, this, &ValuesPage::plot);
    }
    layout->addWidget(m_remark);
    layout->addStretch();
    connect(&selection, &Selection::focusChanged, this, &ValuesPage::listVariables);
}

void ValuesPage::showEvent(QShowEvent* /*event*/) {
    listVariables();
}

void ValuesPage::listVariables() {
    if (!isVisible()) {
        return;
    }
    if (!m_selection.inquiry()) {
        offer({});
        return;
    }
    m_job.start([this, inquiry = m_selection.inquiry()] {
        return [this, names = inquiry().plottableNames()] { offer(names); };
    });
}

/// What the evidence is about comes first, and else what was plotted before.
void ValuesPage::offer(const QStringList& names) {
    const Witness witness = evidenceOf(m_selection).witness.value_or(Witness());
    const auto involved = std::ranges::find_if(witness.values, [&](const WitnessValue& value) {
        return value.isInvolved && names.contains(value.name);
    });
    const QString first =
        involved == witness.values.end() ? m_variable->currentText() : involved->name;
    const QString second = m_against->currentData().toString();
    m_variable->clear();
    m_variable->addItems(names);
    m_variable->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, names.indexOf(first))));
    m_against->clear();
    m_against->addItem(Tr::tr("number of calls"));
    for (const QString& name : names) {
        m_against->addItem(Tr::tr("against %1").arg(name), name);
    }
    m_against->setCurrentIndex(std::max(0, m_against->findData(second)));
    m_variable->setVisible(!names.isEmpty());
    m_against->setVisible(!names.isEmpty());
    plot();
}

void ValuesPage::plot() {
    if (m_variable->count() == 0 || !m_selection.inquiry()) {
        m_job.drop();
        showRemark(Tr::tr("Choose a method that the tests call to plot its values."));
        return;
    }
    const Mode mode = m_selection.focus().mode;
    const Sided<QString> titles{
        {wording::sideTitle(mode, Side::Old), wording::sideTitle(mode, Side::New)}};
    const QStringList names{m_against->currentData().toString(), m_variable->currentText()};
    const int most = std::clamp((height() - heightAroundBuckets) / heightOfABucket, 3, 16);
    m_job.start([this, inquiry = m_selection.inquiry(), mode, titles, names,
                 most]() -> LatestJob::Delivery {
        if (names[0].isEmpty()) {
            return [this, titles, buckets = bucketsOf(inquiry(), names[1], mode, most)] {
                showBuckets(buckets, titles);
            };
        }
        return [this, titles, names, scatter = scatterOf(inquiry(), names, mode)] {
            if (scatter.points == Sided<QList<QPointF>>()) {
                showRemark(Tr::tr("No call in this mode has a number in both variables."));
                return;
            }
            showRemark(scatter.isThinned
                           ? Tr::tr("There are too many points, so only some are shown.")
                           : QString());
            showChart(scatterChart(scatter.points, titles, names), {});
        };
    });
}

void ValuesPage::showBuckets(const QList<Bucket>& buckets, const Sided<QString>& titles) {
    showRemark(buckets.isEmpty() ? Tr::tr("No call in this mode has a value in this variable.")
                                 : QString());
    if (!buckets.isEmpty()) {
        showChart(barChart(buckets, titles), inWords(buckets));
    }
}

void ValuesPage::showChart(QChart* chart, const QString& description) {
    if (m_view == nullptr) {
        m_view = new QChartView;
        m_view->setObjectName("plot");
        m_view->setAccessibleName(Tr::tr("Plot"));
        m_view->setRenderHint(QPainter::Antialiasing);
        m_view->setBackgroundBrush(theme::paper());
        m_view->setMinimumHeight(heightAroundBuckets);
        static_cast<QVBoxLayout*>(layout())->insertWidget(1, m_view, 100);
    }
    const std::unique_ptr<QChart> replaced(m_view->chart());
    m_view->setChart(chart);
    m_view->setAccessibleDescription(description);
    m_view->setToolTip(plainToolTip(QString(description).replace("; ", "\n")));
    m_view->show();
}

void ValuesPage::showRemark(const QString& remark) {
    m_remark->setText(remark);
    m_remark->setVisible(!remark.isEmpty());
    if (m_view != nullptr) {
        m_view->hide();
    }
}

} // namespace invar::views
