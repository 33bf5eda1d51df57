#pragma once

#include "core/review/review.h"

#include <QObject>
#include <QThreadPool>

namespace invar::app {

/// Fetches in the background what some commits need, so that they can be reviewed offline.
class Preparer : public QObject {
    Q_OBJECT

public:
    Preparer() = default;
    ~Preparer() override;

    bool isRunning() const { return m_job != nullptr; }
    /// The repository must be trusted.
    void start(const review::Options& options);
    void cancel();

signals:
    /// Empty once it has ended.
    void statusChanged(const QString& text);
    void becameReady(const QString& rangeId);
    /// The first that was met, at the end.
    void failed(const invar::Problem& problem);

private:
    void work(const review::Options& options, const std::shared_ptr<run::Job>& job);
    void post(const std::shared_ptr<run::Job>& job, const std::function<void()>& action);

    std::shared_ptr<run::Job> m_job;
    QThreadPool m_pool;
};

} // namespace invar::app
