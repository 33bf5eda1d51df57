#pragma once

#include <QString>

#include <atomic>
#include <functional>
#include <mutex>

namespace invar::run {

struct Progress {
    QString stage;
    int done = 0;
    /// Zero while the amount of work is unknown.
    int total = 0;
    /// The tests that have ended in this stage.
    int tests = 0;
};

/// The progress and cancellation of one piece of work. Any thread may use it.
class Job {
public:
    /// The listener is called on the working threads, one call at a time.
    explicit Job(std::function<void(const Progress&)> listener = {});

    void beginStage(const QString& stage);
    void expect(int steps);
    void advance(int steps, int tests = 0);

    /// Safe in a signal handler.
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    void throwIfCancelled() const;

private:
    void update(const std::function<void(Progress&)>& change);

    std::function<void(const Progress&)> m_listener;
    std::mutex m_mutex;
    Progress m_progress;
    std::atomic<bool> m_cancelled = false;
};

} // namespace invar::run
