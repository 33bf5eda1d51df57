#include "app/workbench/review_runner.h"

#include "core/git/revision.h"
#include "core/review/trust.h"

#include <QCoroFuture>
#include <QPointer>
#include <QtConcurrentRun>

// QCoro crashes on a cancelled future and wraps a worker's exception, so the workers here neither
// throw nor get cancelled through their future. GCC 12 frees temporaries in a co_await expression
// twice, so each future is named first.
namespace invar::app {

struct Opening {
    std::shared_ptr<const review::Review> review;
    QList<Commit> history;
    /// Empty if the analysis may go ahead.
    QString trustQuestion;
    Problem problem;
};

namespace {

constexpr int mostListedCommits = 300;

QList<Commit> historyOf(const review::Review& review) {
    try {
        const QString head = git::resolveCommit(review.repository(), "HEAD").id;
        return review.repository().history(head, {}, mostListedCommits);
    } catch (const Failure&) {
        // HEAD may be a branch without commits while another branch is reviewed.
        return {};
    }
}

Opening openReview(const review::Options& options, bool isTrusted) {
    try {
        const auto opened = std::make_shared<const review::Review>(options);
        const bool mayRun =
            !opened->runsCode() || isTrusted || review::trust::isGranted(opened->repository());
        return {opened, historyOf(*opened),
                mayRun ? QString() : review::trust::explanation(opened->repository())};
    } catch (const Failure& failure) {
        return {.problem = failure.problem()};
    }
}

Report analyseReview(const std::shared_ptr<const review::Review>& review,
                     const std::shared_ptr<run::Job>& job) {
    try {
        return review->analyse(*job);
    } catch (const Cancelled&) {
        return {};
    }
}

} // namespace

ReviewRunner::~ReviewRunner() {
    cancel();
    m_pool.waitForDone();
}

void ReviewRunner::start(const review::Options& options, bool isTrusted) {
    perform(options, isTrusted, false);
}

void ReviewRunner::extend(const review::Options& options) {
    perform(options, true, true);
}

void ReviewRunner::cancel() {
    ++m_generation;
    if (m_job) {
        m_job->cancel();
    }
}

QCoro::Task<> ReviewRunner::perform(review::Options options, bool isTrusted, bool isExtension) {
    const QPointer<ReviewRunner> self(this);
    const std::shared_ptr<run::Job> job = replaceJob();
    QFuture<Opening> whenOpened = QtConcurrent::run(&m_pool, openReview, options, isTrusted);
    const Opening opening = co_await whenOpened;
    if (!self || job->isCancelled()) {
        co_return;
    }
    if (!opening.review) {
        emit failed(opening.problem);
        co_return;
    }
    if (!isExtension) {
        emit opened(opening.review->sourceOnly(), opening.history,
                    opening.review->repository().root());
    }
    if (!opening.trustQuestion.isEmpty()) {
        emit trustNeeded(opening.trustQuestion);
        co_return;
    }
    QFuture<Report> whenAnalysed = QtConcurrent::run(&m_pool, analyseReview, opening.review, job);
    const Report report = co_await whenAnalysed;
    if (self && !job->isCancelled()) {
        emit analysed(report, isExtension);
    }
}

std::shared_ptr<run::Job> ReviewRunner::replaceJob() {
    cancel();
    // The destructor waits for the workers, so `this` outlives their calls.
    m_job = std::make_shared<run::Job>(
        [this, generation = m_generation](const run::Progress& progress) {
            QMetaObject::invokeMethod(this, [this, generation, progress] {
                if (generation == m_generation) {
                    emit progressed(progress);
                }
            });
        });
    return m_job;
}

} // namespace invar::app
