#pragma once

#include "model/base/stop.h"

#include <QThread>
#include <QtConcurrentMap>

#include <atomic>
#include <mutex>

namespace gridwright {

/// Calls `work` with each index below `count`, the lowest first. After a stop, the rest are left out.
/// No more run at once than there are processors, so that work with a time limit gets all of its time.
template <typename Work>
void forEachInParallel(std::size_t count, const Stop &stop, const Progress &progress, Work work)
{
    // In the window, the global pool has far more threads than that.
    std::vector<int> workers(std::min<std::size_t>(count, QThread::idealThreadCount()));
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    double done = 0;
    QtConcurrent::blockingMap(workers, [&](int) {
        for (std::size_t index = next++; index < count && !stop.requested(); index = next++) {
            work(index);
            if (const std::scoped_lock lock(mutex); progress)
                progress(++done / static_cast<double>(count));
        }
    });
}

} // namespace gridwright
