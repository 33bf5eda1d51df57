#pragma once

#include "views/common/latest_job.h"
#include "views/common/widgets.h"
#include "views/evidence/distribution.h"
#include "views/selection.h"

#include <QComboBox>

class QChart;
class QChartView;

namespace invar::views {

/// Plots a variable of the focused method on both sides of the mode, or two against each other.
class ValuesPage : public QWidget {
public:
    explicit ValuesPage(Selection& selection);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listVariables();
    void offer(const QStringList& names);
    void plot();
    void showBuckets(const QList<Bucket>& buckets, const Sided<QString>& titles);
    void showChart(QChart* chart, const QString& description);
    void showRemark(const QString& remark);

    Selection& m_selection;
    QComboBox* m_variable = new QComboBox;
    QComboBox* m_against = new QComboBox;
    QLabel* m_remark = plainLabel("plotRemark", true);
    /// Made when it is first needed, which keeps the start quick.
    QChartView* m_view = nullptr;
    LatestJob m_job;
};

} // namespace invar::views
