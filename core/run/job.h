#pragma once

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QString>

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>

namespace invar::run {

struct Progress {
    QString stage;
    int done = 0;
    /// Zero while the amount of work is unknown.
    int total = 0;
    /// The tests that have ended in this stage.
    int tests = 0;
    /// Of this stage, if it goes on at the pace so far. Empty until that tells something.
    std::optional<std::chrono::seconds> timeLeft;
};

/// The progress and cancellation of one piece of work. Any thread may use it.
class Job {
public:
    /// The listener is called on the working threads, one call at a time.
    explicit Job(std::function<void(const Progress&)> listener = {});
    /// A part of another job, which ends with that or at the deadline. Its progress is the whole's
    /// only if it is shown.
    Job(Job& whole, QDeadlineTimer deadline, bool isShown);

    void beginStage(const QString& stage);
    void expect(int steps);
    void advance(int steps, int tests = 0);
    Progress progress() const;

    /// Safe in a signal handler.
    void cancel() { m_cancelled = true; }
    bool isCancelled() const;
    void throwIfCancelled() const;

private:
    void update(const std::function<void(Progress&)>& change);
    Progress estimated() const;

    Job* m_whole = nullptr;
    bool m_isShownAsWhole = false;
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
    std::function<void(const Progress&)> m_listener;
    mutable std::mutex m_mutex;
    QElapsedTimer m_stageClock;
    Progress m_progress;
    std::atomic<bool> m_cancelled = false;
};

} // namespace invar::run
