#include "core/review/pace/pace.h"

#include <QThreadPool>

#include <thread>

namespace invar::review {
namespace {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::milliseconds;

/// The classes in each look ahead. The second is taken if the first shows no difference.
constexpr std::array sizesOfLooks{4, 16};
/// Where a few classes take most of the time, looking at all of them would double the review's.
constexpr Milliseconds longestLook = 15s;
/// In less, a JVM hardly gets to its first test.
constexpr Milliseconds shortestSlice = 2s;
constexpr Milliseconds longestFirstSlice = 20s;

bool hasOneCore() {
    return QThreadPool::globalInstance()->maxThreadCount() == 1;
}

/// A look ahead is extra work, which pays only if the whole would keep the reviewer waiting.
void waitUntilSlow(const run::Job& whole, const run::Job& look, Milliseconds patience) {
    const QDeadlineTimer earliest(patience);
    while (!earliest.hasExpired() || whole.progress().timeLeft.value_or(0s) < 3 * patience) {
        look.throwIfCancelled();
        std::this_thread::sleep_for(20ms);
    }
}

void lookAhead(const Analysis& analysis, const EarlyResults& listener, run::Job& look) {
    const Ranking ranking = analysis.rank();
    const qsizetype most = std::min(ranking.likely, ranking.units.size() / 2);
    qsizetype taken = 0;
    for (const qsizetype size : sizesOfLooks) {
        if (taken == most) {
            return;
        }
        taken = std::min(size, most);
        const Report report = analysis.run({ranking.units.first(taken), longestLook}, look);
        if (!report.tests.isEmpty()) {
            listener(report);
        }
        const qsizetype finished = report.extent.classes - report.extent.classesLeft.size();
        if (report.verdict == Verdict::BehaviourChanged || finished < taken) {
            return;
        }
    }
}

Milliseconds timeUntil(const QDeadlineTimer& deadline) {
    return Milliseconds(deadline.remainingTime());
}

/// Runs tests for a slice of the time and compares them, for as long as another slice fits.
void analyseInSlices(const QDeadlineTimer& deadline, const Analysis& analysis, Portion portion,
                     const EarlyResults& take, run::Job& job) {
    Milliseconds slice = std::clamp(timeUntil(deadline) / 3, shortestSlice, longestFirstSlice);
    while (slice >= shortestSlice) {
        // On one core, the sides take turns.
        portion.time = hasOneCore() ? slice / 2 : slice;
        const Milliseconds before = timeUntil(deadline);
        const Report report = analysis.run(portion, job);
        take(report);
        if (report.extent.isWhole()) {
            return;
        }
        // The next comparison has more tests, and so gets twice as long.
        const Milliseconds comparing = std::max(before - timeUntil(deadline) - slice, 0ms);
        slice = std::min(4 * slice, (timeUntil(deadline) - 2 * comparing) * 3 / 4);
    }
}

} // namespace

Report analyseInFull(const Analysis& analysis, const Options& options, const EarlyResults& listener,
                     run::Job& job) {
    // What an earlier review within a budget began is finished, unless there is no need.
    if (analysis.stateOf({}) != Recorder::State::Recorded) {
        const Portion ranked{.units = analysis.rank().units};
        if (analysis.stateOf(ranked) != Recorder::State::Absent) {
            return analysis.run(ranked, job, listener);
        }
    }
    if (!listener || hasOneCore()) {
        return analysis.run({}, job, listener);
    }
    run::Job look(job, QDeadlineTimer::Forever, false);
    std::jthread scout([&](const std::stop_token& stop) {
        const std::stop_callback cancel(stop, [&] { look.cancel(); });
        try {
            waitUntilSlow(job, look, options.patience);
            lookAhead(analysis, listener, look);
        } catch (const std::exception&) {
            // It was cancelled, or the whole analysis meets the same problem and tells of it.
            return;
        }
    });
    return analysis.run({}, job, [&](const Report& tested) {
        // Or its report on fewer tests might come last.
        scout.request_stop();
        scout.join();
        listener(tested);
    });
}

std::optional<Report> analyseUntil(QDeadlineTimer deadline, const Analysis& analysis,
                                   const EarlyResults& listener, run::Job& job) {
    const bool isRecorded = analysis.stateOf({}) == Recorder::State::Recorded;
    std::optional<Report> best;
    const auto take = [&](const Report& report) {
        if (report.extent.isWhole() || !report.tests.isEmpty()) {
            best = report;
        }
        if (listener && best && !report.extent.isWhole()) {
            listener(report);
        }
    };
    run::Job timed(job, deadline, true);
    try {
        analyseInSlices(deadline, analysis, isRecorded ? Portion() : Portion{analysis.rank().units},
                        take, timed);
    } catch (const Cancelled&) {
        job.throwIfCancelled();
    }
    return best;
}

} // namespace invar::review
