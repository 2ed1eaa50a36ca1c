#include "tests/bench/solver/programs.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

#include <sys/resource.h>

namespace gridwright::bench {

namespace {

#ifdef Q_OS_DARWIN
constexpr double rssUnitsPerMegabyte = 1 << 20;
#else
constexpr double rssUnitsPerMegabyte = 1 << 10;
#endif

rusage childUsage()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

double cpuSeconds(const rusage &usage)
{
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

} // namespace

QList<QJsonObject> ProgramRun::records() const
{
    QList<QJsonObject> records;
    for (const QByteArray &line : output.split('\n')) {
        if (!line.isEmpty())
            records << QJsonDocument::fromJson(line).object();
    }
    return records;
}

ProgramRun runProgram(const QStringList &command, int cpuCap)
{
    QProcess process;
    if (cpuCap != 0) {
        process.setChildProcessModifier([cpuCap] {
            const rlimit limit{static_cast<rlim_t>(cpuCap), static_cast<rlim_t>(cpuCap)};
            setrlimit(RLIMIT_CPU, &limit);
        });
    }
    const double before = cpuSeconds(childUsage());
    process.start(command.first(), command.mid(1));
    if (!process.waitForFinished(-1))
        qFatal("Cannot run %s: %s", qPrintable(command.first()), qPrintable(process.errorString()));
    const rusage after = childUsage();
    return {cpuSeconds(after) - before, static_cast<double>(after.ru_maxrss) / rssUnitsPerMegabyte,
            process.exitStatus() == QProcess::CrashExit, process.readAllStandardOutput()};
}

ProgramRun runGridwright(const QStringList &arguments)
{
    return runProgram(QStringList{QCoreApplication::applicationDirPath() + "/gridwright"} + arguments);
}

} // namespace gridwright::bench
