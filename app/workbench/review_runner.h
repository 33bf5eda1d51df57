#pragma once

#include "core/review/review.h"
#include "core/review/storage/saved_review.h"

#include <QCoroTask>
#include <QObject>
#include <QThreadPool>

namespace invar::app {

/// Runs one review at a time in the background. The results of one that was replaced are dropped.
class ReviewRunner : public QObject {
    Q_OBJECT

public:
    ReviewRunner();
    ~ReviewRunner() override;

    /// With `isTrusted`, the repository may run code this once without being on the user's list.
    void start(const review::Options& options, bool isTrusted);
    /// Analyses the review at hand again, with other options. The file of that path comes first.
    void extend(const review::Options& options, const QString& path);
    void load(const QString& savedReview);
    void cancel();

signals:
    void opened(const invar::Report& sourceOnly, const QString& root);
    void fileRead(const invar::SourceFile& file);
    void progressed(const invar::run::Progress& progress);
    /// On the tests that have run so far.
    void previewed(const invar::Report& report);
    // Each run ends in one of these.
    void trustNeeded(const QString& explanation);
    void failed(const invar::Problem& problem);
    void analysed(const invar::Report& report, bool isExtension);
    void loaded(const invar::review::SavedReview& review);

private:
    QCoro::Task<> perform(review::Options options, bool isTrusted,
                          std::optional<QString> extensionPath);
    QCoro::Task<> performLoad(QString path);
    std::shared_ptr<run::Job> replaceJob();
    review::EarlyResults previewer();
    /// From any thread. It is dropped if the work has been replaced by then.
    void post(int generation, const std::function<void()>& action);

    /// Apart from the global pool, all of whose threads the analysis uses.
    QThreadPool m_pool;
    std::shared_ptr<run::Job> m_job;
    int m_generation = 0;
};

} // namespace invar::app
