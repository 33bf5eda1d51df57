#include "app/workbench/preparer.h"

#include "core/model/tr.h"
#include "core/review/preparation.h"

namespace invar::app {

Preparer::~Preparer() {
    if (m_job) {
        m_job->cancel();
    }
    m_pool.waitForDone();
}

void Preparer::start(const review::Options& options) {
    m_job = std::make_shared<run::Job>();
    emit statusChanged(Tr::tr("Fetching and building what these commits need…"));
    m_pool.start([this, options, job = m_job] { work(options, job); });
}

void Preparer::cancel() {
    if (m_job) {
        std::exchange(m_job, nullptr)->cancel();
    }
    emit statusChanged({});
}

void Preparer::work(const review::Options& options, const std::shared_ptr<run::Job>& job) {
    QList<Problem> problems;
    const auto take = [&](const Report& report) {
        problems += report.problems;
        if (report.problems.isEmpty()) {
            post(job, [this, range = report.rangeId()] { emit becameReady(range); });
        }
    };
    try {
        review::prepareAll(review::Review(options), take, *job);
    } catch (const Failure& failure) {
        problems.append(failure.problem());
    } catch (const Cancelled&) {
        return;
    }
    post(job, [this, problems] {
        cancel();
        if (!problems.isEmpty()) {
            emit failed(problems.first());
        }
    });
}

void Preparer::post(const std::shared_ptr<run::Job>& job, const std::function<void()>& action) {
    QMetaObject::invokeMethod(this, [this, job, action] {
        if (job == m_job) {
            action();
        }
    });
}

} // namespace invar::app
