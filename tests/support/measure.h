#pragma once

#include <QElapsedTimer>
#include <QString>

#include <ctime>
#include <vector>

/// For benchmarks only: tests never depend on time or memory.
namespace gridwright::test {

/// The CPU time of all of this process's threads.
template <typename Work>
double cpuMs(Work work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <typename Work>
double wallMs(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The value that `share` of `values` do not exceed.
double percentile(std::vector<double> values, double share);

/// The most memory that this process has had resident; 0 where the system does not tell.
double peakMegabytes();

/// Prints a figure beside the target that it must stay under, and returns whether it does.
bool reportUnder(const QString &what, double measured, double target, const char *unit);

} // namespace gridwright::test
