#include "core/run/parallel.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>

namespace invar::run {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task) {
    std::vector<std::exception_ptr> failures(count);
    // Tasks differ widely in size, so each worker takes one at a time.
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                task(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
        }
    };
    const auto threads = static_cast<std::size_t>(QThreadPool::globalInstance()->maxThreadCount());
    std::vector<QFuture<void>> helpers;
    while (helpers.size() + 1 < std::min(threads, count)) {
        helpers.push_back(QtConcurrent::run(work));
    }
    work();
    for (QFuture<void>& helper : helpers) {
        helper.waitForFinished();
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

void forBothSides(const std::function<void(Side)>& task) {
    parallelFor(allSides.size(), [&](std::size_t index) { task(allSides[index]); });
}

} // namespace invar::run
