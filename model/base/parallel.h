#pragma once

#include "model/base/stop.h"

#include <QtConcurrentMap>

#include <mutex>
#include <numeric>

namespace gridwright {

/// Calls `work` with each index below `count`, on the global pool. After a stop, the rest are left out.
template <typename Work>
void forEachInParallel(std::size_t count, const Stop &stop, const Progress &progress, Work work)
{
    std::vector<std::size_t> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    std::mutex mutex;
    double done = 0;
    QtConcurrent::blockingMap(indexes, [&](std::size_t index) {
        if (stop.requested())
            return;
        work(index);
        if (const std::scoped_lock lock(mutex); progress)
            progress(++done / static_cast<double>(count));
    });
}

} // namespace gridwright
