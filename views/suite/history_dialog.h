#pragma once

#include "views/common/row_list.h"
#include "views/suite/task_dialog.h"
#include "views/suite/timeline_chart.h"

#include <QLineEdit>

namespace invar::views {

/// The commits of a range, the timeline of one method, and the search for where a predicate broke.
class HistoryDialog : public TaskDialog {
    Q_OBJECT

public:
    /// Without a method, there are only the commits.
    HistoryDialog(QWidget* parent, const review::Options& options, const Report& report,
                  const Method* method);

signals:
    void commitChosen(const QString& revision);

private:
    void addField(const QString& label, QLineEdit* field, QPushButton* button,
                  void (HistoryDialog::*action)());
    QStringList revisions() const;
    void analyse();
    void findFirstBreak();
    void showHistory(const History& history);
    void showBisection(const Bisection& bisection);
    Row rowOf(const Milestone& milestone, const QStringList& happenings);

    QGridLayout* m_fields = new QGridLayout;
    QLineEdit* m_range = new QLineEdit;
    QLineEdit* m_predicate = new QLineEdit;
    QLabel* m_summary = plainLabel("historySummary");
    TimelineChart* m_chart = new TimelineChart;
    RowList* m_commits;
    History m_history;
};

} // namespace invar::views
