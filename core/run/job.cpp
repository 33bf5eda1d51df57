#include "core/run/job.h"

#include "core/model/failure.h"

namespace invar::run {

Job::Job(std::function<void(const Progress&)> listener) : m_listener(std::move(listener)) {}

void Job::beginStage(const QString& stage) {
    throwIfCancelled();
    update([&](Progress& progress) { progress = {.stage = stage}; });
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

void Job::throwIfCancelled() const {
    if (isCancelled()) {
        throw Cancelled();
    }
}

void Job::update(const std::function<void(Progress&)>& change) {
    const std::scoped_lock lock(m_mutex);
    change(m_progress);
    if (m_listener) {
        m_listener(m_progress);
    }
}

} // namespace invar::run
