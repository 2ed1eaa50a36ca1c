#pragma once

#include "model/base/stop.h"

#include <QThread>
#include <QtConcurrentRun>

#include <atomic>
#include <mutex>

namespace gridwright {

/// Calls `work` with each index below `count`, the lowest first. After a stop, the rest are left out.
/// No more run at once than there are processors, so that work with a time limit gets all of its time.
/// The caller works too, so it may itself be a thread of the global pool, even the only one.
template <typename Work>
void forEachInParallel(std::size_t count, const Stop &stop, const Progress &progress, Work work)
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    double done = 0;
    const auto takeWork = [&] {
        for (std::size_t index = next++; index < count && !stop.requested(); index = next++) {
            work(index);
            if (const std::scoped_lock lock(mutex); progress)
                progress(++done / static_cast<double>(count));
        }
    };
    std::vector<QFuture<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, QThread::idealThreadCount()))
        helpers.push_back(QtConcurrent::run(takeWork));
    takeWork();
    // Waiting for a task that has not begun runs it on this thread.
    for (QFuture<void> &helper : helpers)
        helper.waitForFinished();
}

} // namespace gridwright
