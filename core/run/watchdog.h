#pragma once

#include <chrono>

namespace invar::run {

/// A time limit that does not count the time in which the machine slept or the process was stopped.
/// It tells those by a gap between two questions, so ask it several times a second.
class Watchdog {
public:
    explicit Watchdog(std::chrono::milliseconds patience) : m_patience(patience) {}

    void reset() { m_waited = {}; }

    bool hasExpired() {
        constexpr Clock::duration longestGap = std::chrono::seconds(1);
        const Clock::time_point now = Clock::now();
        m_waited += std::min(now - m_lastAsked, longestGap);
        m_lastAsked = now;
        return m_waited >= m_patience;
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::duration m_patience;
    Clock::duration m_waited{};
    Clock::time_point m_lastAsked = Clock::now();
};

} // namespace invar::run
