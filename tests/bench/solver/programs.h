#pragma once

#include <QJsonObject>
#include <QStringList>

namespace gridwright::bench {

struct ProgramRun
{
    double cpuSeconds = 0;
    double peakMegabytes = 0; ///< The most that any program run so far has used.
    bool wasCapped = false;
    QByteArray output;

    QList<QJsonObject> records() const;
};

/// Runs a program to its end, or if `cpuCap` is not 0, for at most so many seconds of CPU time.
ProgramRun runProgram(const QStringList &command, int cpuCap = 0);

/// Runs the gridwright that lies beside the benchmark.
ProgramRun runGridwright(const QStringList &arguments);

} // namespace gridwright::bench
