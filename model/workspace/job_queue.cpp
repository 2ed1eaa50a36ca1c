#include "model/workspace/job_queue.h"

namespace gridwright {

void JobQueue::cancel()
{
    m_waiting.clear();
    m_runner.cancel();
    emit idle();
}

void JobQueue::advance()
{
    if (m_runner.isRunning())
        return;
    if (m_waiting.empty()) {
        emit idle();
        return;
    }
    const std::function<void()> start = std::move(m_waiting.front());
    m_waiting.pop_front();
    start();
}

} // namespace gridwright
