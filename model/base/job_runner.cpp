#include "model/base/job_runner.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gridwright {

namespace {

constexpr int maxWorkersPerRunner = 2;
constexpr int progressSteps = 1000;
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

JobRunner::JobRunner(QObject *parent) : QObject(parent)
{
    [[maybe_unused]] static const bool prepared = prepareForWorkers();
}

JobRunner::~JobRunner()
{
    m_stopSource.request_stop();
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

// The results of a job's future are the functions that it posts. A future keeps its results, so each
// is held by a pointer and moved out when it runs.
void JobRunner::launchWaiting()
{
    if (!m_waiting || m_workers == maxWorkersPerRunner)
        return;
    using Message = std::shared_ptr<Delivery>;
    const auto promise = std::make_shared<QPromise<Message>>();
    const auto outcome = std::make_shared<Delivery>();
    const Stop stop(m_stopSource.get_token());

    auto *watcher = new QFutureWatcher<Message>(this);
    connect(watcher, &QFutureWatcherBase::resultReadyAt, this, [watcher, stop](int index) {
        if (const Delivery posted = std::exchange(*watcher->resultAt(index), {}); !stop.cancelled())
            posted();
    });
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, stop](int step) {
        if (step > 0 && !stop.cancelled())
            emit progressChanged(static_cast<double>(step) / progressSteps);
    });
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, stop, outcome] {
        const Delivery deliver = std::exchange(*outcome, {});
        watcher->deleteLater();
        --m_workers;
        launchWaiting();
        if (stop.cancelled())
            return;
        setRunning(false);
        deliver();
    });
    watcher->setFuture(promise->future());

    ++m_workers;
    promise->start();
    promise->setProgressRange(0, progressSteps);
    const Context context{
        stop, [promise](double share) { promise->setProgressValue(static_cast<int>(share * progressSteps)); },
        [promise](Delivery posted) { promise->addResult(std::make_shared<Delivery>(std::move(posted))); }};
    QThreadPool::globalInstance()->start(
        [task = std::exchange(m_waiting, nullptr), context, promise, outcome] {
            *outcome = task(context);
            promise->finish();
        });
}

void JobRunner::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        emit runningChanged(running);
}

} // namespace gridwright
