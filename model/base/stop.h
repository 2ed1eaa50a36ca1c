#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <stop_token>

namespace gridwright {

using Seconds = std::chrono::duration<double>;

/// Tells long work when to give up: on request, or at a deadline. The default never stops.
class Stop
{
public:
    Stop() = default;
    explicit Stop(std::stop_token token) : m_token(std::move(token)) {}

    /// The same condition, but stopping no later than `time` from now.
    [[nodiscard]] Stop within(Seconds time) const
    {
        constexpr Seconds year = std::chrono::hours(24 * 365); // Longer waits could overflow the clock.
        Stop sooner = *this;
        const auto ticks = std::chrono::duration_cast<Clock::duration>(std::min(time, year));
        sooner.m_deadline = std::min(m_deadline, Clock::now() + ticks);
        return sooner;
    }

    /// Reads the clock, so the innermost loops ask only now and then.
    bool requested() const
    {
        return cancelled() || (m_deadline != Clock::time_point::max() && Clock::now() >= m_deadline);
    }

    /// The time until the deadline, for work that has to share it out. Centuries if there is none.
    Seconds remaining() const { return std::max(Seconds(m_deadline - Clock::now()), Seconds(0)); }

    /// Whether the result is no longer wanted, as opposed to time being up.
    bool cancelled() const { return m_token.stop_requested(); }

private:
    using Clock = std::chrono::steady_clock;

    std::stop_token m_token;
    Clock::time_point m_deadline = Clock::time_point::max();
};

/// Receives the finished share of long work, from 0 to 1, on the working thread. May be empty.
using Progress = std::function<void(double)>;

} // namespace gridwright
