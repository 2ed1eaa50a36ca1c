#pragma once

#include <QElapsedTimer>

#include <chrono>

namespace gridwright {

/// Adds up the time for which it runs.
class Stopwatch
{
public:
    using Duration = std::chrono::milliseconds;

    explicit Stopwatch(Duration elapsed = {}) : m_banked(elapsed) {}

    bool isRunning() const { return m_lap.isValid(); }
    Duration elapsed() const { return m_banked + Duration(isRunning() ? m_lap.elapsed() : 0); }

    void setRunning(bool running)
    {
        m_banked = elapsed();
        if (running)
            m_lap.start();
        else
            m_lap.invalidate();
    }

private:
    Duration m_banked;
    QElapsedTimer m_lap;
};

} // namespace gridwright
