#include "model/workspace/write_queue.h"

#include "model/base/files.h"

namespace gridwright {

void WriteQueue::add(const QString &path, const Encoder &encode, const std::function<void()> &written)
{
    m_writes.append({path, encode, written});
    startFirst();
}

void WriteQueue::whenIdle(const std::function<void()> &then)
{
    if (isBusy())
        m_waiters.append(then);
    else
        then();
}

void WriteQueue::startFirst()
{
    if (m_runner.isRunning() || m_writes.isEmpty())
        return;
    m_runner.start(
        [path = m_writes.first().path,
         encode = m_writes.first().encode](const JobRunner::Context &) -> Result<> {
            const Result<QByteArray> bytes = encode();
            return bytes ? writeFile(path, *bytes) : bytes.error();
        },
        [this](const Result<> &result) { finishFirst(result); });
}

void WriteQueue::finishFirst(const Result<> &result)
{
    const Write write = m_writes.takeFirst();
    emit finished(write.path, result);
    if (!result)
        m_waiters.clear();
    else if (write.written)
        write.written();
    startFirst();
    while (!isBusy() && !m_waiters.isEmpty())
        m_waiters.takeFirst()();
}

} // namespace gridwright
