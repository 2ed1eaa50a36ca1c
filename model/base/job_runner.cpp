#include "model/base/job_runner.h"

#include <QThreadPool>

#include <deque>
#include <mutex>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gridwright {

namespace {

constexpr int maxWorkersPerRunner = 2;
// Jobs must not queue behind each other, and Qt's own image code waits for threads of this pool.
constexpr int minPoolThreads = 64;

bool prepareForWorkers()
{
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), minPoolThreads));
#ifdef __GLIBC__
    // Otherwise each thread of the pool keeps the memory of the largest job that it ever ran.
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
    return true;
}

} // namespace

/// Outlives the runner, so that a late worker has somewhere to report to.
struct JobRunner::Mailbox : std::enable_shared_from_this<Mailbox>
{
    void post(Delivery letter)
    {
        const std::scoped_lock lock(mutex);
        if (!runner)
            return;
        letters.push_back(std::move(letter));
        QMetaObject::invokeMethod(
            runner, [self = shared_from_this()] { self->take()(); }, Qt::QueuedConnection);
    }

    Delivery take()
    {
        const std::scoped_lock lock(mutex);
        Delivery letter = std::move(letters.front());
        letters.pop_front();
        return letter;
    }

    std::mutex mutex;
    std::deque<Delivery> letters;
    JobRunner *runner = nullptr;
};

JobRunner::JobRunner(QObject *parent) : QObject(parent), m_mailbox(std::make_shared<Mailbox>())
{
    m_mailbox->runner = this;
    [[maybe_unused]] static const bool prepared = prepareForWorkers();
}

JobRunner::~JobRunner()
{
    m_stopSource.request_stop();
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->runner = nullptr;
    m_mailbox->letters.clear();
}

void JobRunner::cancel()
{
    m_stopSource.request_stop();
    m_waiting = nullptr;
    setRunning(false);
}

void JobRunner::enqueue(Task task)
{
    m_stopSource.request_stop();
    m_stopSource = {};
    m_waiting = std::move(task);
    launchWaiting();
    setRunning(true);
}

void JobRunner::launchWaiting()
{
    if (!m_waiting || m_workers == maxWorkersPerRunner)
        return;
    ++m_workers;
    QThreadPool::globalInstance()->start(
        [this, mailbox = m_mailbox, task = std::exchange(m_waiting, nullptr), context = makeContext()] {
            mailbox->post([this, stop = context.stop, deliver = task(context)] {
                --m_workers;
                launchWaiting();
                if (stop.cancelled())
                    return;
                setRunning(false);
                deliver();
            });
        });
}

JobRunner::Context JobRunner::makeContext()
{
    const Stop stop(m_stopSource.get_token());
    const auto post = [mailbox = m_mailbox, stop](Delivery letter) {
        mailbox->post([stop, letter = std::move(letter)] {
            if (!stop.cancelled())
                letter();
        });
    };
    // Only whole percents travel, so that eager reporters cannot flood the event loop.
    const auto progress = [this, post, last = std::make_shared<std::atomic<int>>(-1)](double share) {
        const int percent = static_cast<int>(share * 100);
        if (last->exchange(percent) != percent)
            post([this, share] { emit progressChanged(share); });
    };
    return {stop, progress, post};
}

void JobRunner::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        emit runningChanged(running);
}

} // namespace gridwright
