#include "core/run/job.h"

#include "core/model/failure.h"

namespace invar::run {

Job::Job(std::function<void(const Progress&)> listener) : m_listener(std::move(listener)) {}

Job::Job(Job& whole, QDeadlineTimer deadline, bool isShown)
    : m_whole(&whole), m_isShownAsWhole(isShown), m_deadline(deadline) {}

void Job::beginStage(const QString& stage) {
    throwIfCancelled();
    if (m_isShownAsWhole) {
        m_whole->beginStage(stage);
        return;
    }
    update([&](Progress& progress) {
        progress = {.stage = stage};
        m_stageClock.start();
    });
}

void Job::expect(int steps) {
    update([&](Progress& progress) { progress.total += steps; });
}

void Job::advance(int steps, int tests) {
    update([&](Progress& progress) {
        progress.done = std::min(progress.done + steps, progress.total);
        progress.tests += tests;
    });
}

Progress Job::progress() const {
    const std::scoped_lock lock(m_mutex);
    return estimated();
}

bool Job::isCancelled() const {
    return m_cancelled || m_deadline.hasExpired() || (m_whole != nullptr && m_whole->isCancelled());
}

void Job::throwIfCancelled() const {
    if (isCancelled()) {
        throw Cancelled();
    }
}

void Job::update(const std::function<void(Progress&)>& change) {
    if (m_isShownAsWhole) {
        m_whole->update(change);
        return;
    }
    const std::scoped_lock lock(m_mutex);
    change(m_progress);
    if (m_listener) {
        m_listener(estimated());
    }
}

Progress Job::estimated() const {
    // The first seconds go to starting processes.
    constexpr std::chrono::seconds warmUp(5);
    const std::chrono::milliseconds elapsed(m_stageClock.isValid() ? m_stageClock.elapsed() : 0);
    Progress progress = m_progress;
    if (progress.done > 0 && elapsed >= warmUp) {
        progress.timeLeft = std::chrono::ceil<std::chrono::seconds>(
            elapsed * (progress.total - progress.done) / progress.done);
    }
    return progress;
}

} // namespace invar::run
