#include "app/workbench/review_runner.h"

#include "core/review/rounds/rounds.h"
#include "core/review/trust.h"

#include <QCoroFuture>
#include <QMetaMethod>
#include <QPointer>
#include <QtConcurrentRun>

// QCoro crashes on a cancelled future and wraps a worker's exception, so the workers here neither
// throw nor get cancelled through their future. GCC 12 frees temporaries in a co_await expression
// twice, so each future is named first.
namespace invar::app {

struct Opening {
    std::shared_ptr<const review::Review> review;
    SourceFile file;
    /// Empty if the analysis may go ahead.
    QString trustQuestion;
    Problem problem;
    Report sourceOnly;
};

namespace {

Opening openReview(const review::Options& options, bool isTrusted, const QString& path) {
    try {
        const auto opened = std::make_shared<const review::Review>(options);
        const bool mayRun =
            !opened->runsCode() || isTrusted || review::trust::isGranted(opened->repository());
        Report sourceOnly = opened->sourceOnly();
        review::rounds::compareWithEarlier(sourceOnly, *opened);
        return {opened,
                path.isEmpty() ? SourceFile() : opened->unchangedFile(path),
                mayRun ? QString() : review::trust::explanation(opened->repository()),
                {},
                sourceOnly};
    } catch (const Failure& failure) {
        return {.problem = failure.problem()};
    }
}

std::variant<review::SavedReview, Problem> loadSaved(const QString& path) {
    try {
        return review::loadReview(path);
    } catch (const Failure& failure) {
        return failure.problem();
    }
}

Report analyseReview(const std::shared_ptr<const review::Review>& review,
                     const std::shared_ptr<run::Job>& job, const review::EarlyResults& listener) {
    const auto withRound = [&](Report early) {
        review::rounds::compareWithEarlier(early, *review);
        listener(early);
    };
    try {
        Report report = review->analyse(*job, listener ? withRound : listener);
        review::rounds::compareWithEarlier(report, *review);
        review::rounds::remember(report, review->options());
        return report;
    } catch (const Failure& failure) {
        Report report = review->sourceOnly();
        report.problems.append(failure.problem());
        return report;
    } catch (const Cancelled&) {
        return {};
    }
}

} // namespace

ReviewRunner::ReviewRunner() {
    // A cancelled review may take a moment to end, and the next must not wait for it.
    m_pool.setMaxThreadCount(16);
}

ReviewRunner::~ReviewRunner() {
    cancel();
    m_pool.waitForDone();
}

void ReviewRunner::start(const review::Options& options, bool isTrusted) {
    perform(options, isTrusted, std::nullopt);
}

void ReviewRunner::extend(const review::Options& options, const QString& path) {
    perform(options, true, path);
}

void ReviewRunner::load(const QString& savedReview) {
    performLoad(savedReview);
}

void ReviewRunner::cancel() {
    ++m_generation;
    if (m_job) {
        m_job->cancel();
    }
}

QCoro::Task<> ReviewRunner::perform(review::Options options, bool isTrusted,
                                    std::optional<QString> extensionPath) {
    const bool isExtension = extensionPath.has_value();
    const QString path = extensionPath.value_or(QString());
    const QPointer<ReviewRunner> self(this);
    const std::shared_ptr<run::Job> job = replaceJob();
    QFuture<Opening> whenOpened = QtConcurrent::run(&m_pool, openReview, options, isTrusted, path);
    const Opening opening = co_await whenOpened;
    if (!self || job->isCancelled()) {
        co_return;
    }
    if (!opening.review) {
        emit failed(opening.problem);
        co_return;
    }
    if (isExtension) {
        emit fileRead(opening.file);
    } else {
        emit opened(opening.sourceOnly, opening.review->repository().root());
    }
    if (!opening.trustQuestion.isEmpty()) {
        emit trustNeeded(opening.trustQuestion);
        co_return;
    }
    const review::EarlyResults listener = isExtension ? review::EarlyResults() : previewer();
    QFuture<Report> whenAnalysed =
        QtConcurrent::run(&m_pool, analyseReview, opening.review, job, listener);
    const Report report = co_await whenAnalysed;
    if (self && !job->isCancelled()) {
        emit analysed(report, isExtension);
    }
}

QCoro::Task<> ReviewRunner::performLoad(QString path) {
    const QPointer<ReviewRunner> self(this);
    const std::shared_ptr<run::Job> job = replaceJob();
    auto whenLoaded = QtConcurrent::run(&m_pool, loadSaved, path);
    const std::variant<review::SavedReview, Problem> result = co_await whenLoaded;
    if (!self || job->isCancelled()) {
        co_return;
    }
    if (const auto* problem = std::get_if<Problem>(&result)) {
        emit failed(*problem);
    } else {
        emit loaded(std::get<review::SavedReview>(result));
    }
}

std::shared_ptr<run::Job> ReviewRunner::replaceJob() {
    cancel();
    // The destructor waits for the workers, so `this` outlives their calls.
    m_job = std::make_shared<run::Job>(
        [this, generation = m_generation](const run::Progress& progress) {
            post(generation, [this, progress] { emit progressed(progress); });
        });
    return m_job;
}

review::EarlyResults ReviewRunner::previewer() {
    // Early results are extra work, which is done only for a listener.
    if (!isSignalConnected(QMetaMethod::fromSignal(&ReviewRunner::previewed))) {
        return {};
    }
    return [this, generation = m_generation](const Report& early) {
        post(generation, [this, early] { emit previewed(early); });
    };
}

void ReviewRunner::post(int generation, const std::function<void()>& action) {
    QMetaObject::invokeMethod(this, [this, generation, action] {
        if (generation == m_generation) {
            action();
        }
    });
}

} // namespace invar::app
