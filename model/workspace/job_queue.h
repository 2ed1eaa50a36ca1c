#pragma once

#include "model/base/job_runner.h"

#include <deque>

namespace gridwright {

/// Runs jobs in the background in their order, so that none cancels or overtakes another.
class JobQueue : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// As JobRunner::start(), after all that was added before.
    template <typename Work, typename Done>
    void add(Work work, Done done)
    {
        m_waiting.push_back([this, work = std::move(work), done = std::move(done)]() mutable {
            m_runner.start(std::move(work), [this, done = std::move(done)](auto &&result) mutable {
                done(std::forward<decltype(result)>(result));
                advance();
            });
        });
        advance();
    }

    bool isBusy() const { return m_runner.isRunning() || !m_waiting.empty(); }
    /// Ends the running job, and drops the others.
    void cancel();
    /// For showing progress.
    JobRunner &runner() { return m_runner; }

signals:
    void idle();

private:
    void advance();

    JobRunner m_runner;
    std::deque<std::function<void()>> m_waiting;
};

} // namespace gridwright
