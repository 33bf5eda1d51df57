#pragma once

#include "core/run/job.h"
#include "views/common/widgets.h"
#include "views/selection.h"

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>

namespace invar::views {

/// Back and forward, the commit under review, and the verdict or the progress towards it.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    HeaderBar(Selection& selection, QAction* back, QAction* forward);

    /// The commits to choose from, newest first.
    void setHistory(const QList<Commit>& history);
    void showProgress(const run::Progress& progress);
    void hideProgress();

signals:
    void commitChosen(const QString& id);
    void cancelClicked();

private:
    QWidget* createProgress();
    void showReport();
    void fillCommits();

    Selection& m_selection;
    QList<Commit> m_history;
    QComboBox* m_commits = new QComboBox;
    Chip* m_verdict = new Chip("verdict");
    Chip* m_neverRan = new Chip("neverRan");
    Chip* m_tests = new Chip("testCount");
    QLabel* m_stage = new ElidedLabel("stage", true);
    QProgressBar* m_bar = new QProgressBar;
    QWidget* m_progress;
};

} // namespace invar::views
