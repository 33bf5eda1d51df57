#pragma once

#include "core/review/options.h"
#include "core/run/job.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QProgressBar>
#include <QThreadPool>

namespace invar::views {

/// A window beside the review, for work that takes a while. Closing it cancels the work.
class TaskDialog : public QDialog {
    Q_OBJECT

public:
    ~TaskDialog() override;

protected:
    /// Runs on the window's thread.
    using Delivery = std::function<void()>;
    /// It may throw a Failure, and must touch no widget.
    using Work = std::function<Delivery(run::Job&)>;

    /// The repository must be trusted.
    TaskDialog(QWidget* parent, const QString& title, review::Options options);

    const review::Options& options() const { return m_options; }
    /// Above the line with the progress.
    QVBoxLayout* content() const { return m_content; }
    /// Takes the place of any earlier work.
    void start(const Work& work);
    /// From the working thread. It is dropped if the work has been stopped by then.
    void post(const run::Job& job, const Delivery& delivery);
    void showFailure(const Problem& problem);

private:
    void stop();
    void showProgress(const run::Progress& progress);
    void setBusy(bool isBusy);

    review::Options m_options;
    QVBoxLayout* m_content = new QVBoxLayout;
    QLabel* m_problem = plainLabel("taskProblem");
    QLabel* m_stage = new ElidedLabel("taskStage", true);
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_cancel;
    std::shared_ptr<run::Job> m_job;
    /// Apart from the global pool, all of whose threads the work uses.
    QThreadPool m_pool;
};

} // namespace invar::views
