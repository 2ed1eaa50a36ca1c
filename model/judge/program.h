#pragma once

#include "model/base/result.h"
#include "model/base/stop.h"

#include <QStringList>

namespace gridwright {

/// Somebody's solution. It is started directly, never through a shell.
struct Program
{
    QString executable; ///< A path, or a name to look for on the PATH.
    QStringList arguments;
    QString folder; ///< Where it runs, and what a relative path starts from; empty for our own.
};

/// Far more than any right answer needs.
constexpr qsizetype programOutputLimit = qsizetype{1} << 20;

struct ProgramRun
{
    enum class Ending { Exited, Killed, TimedOut, TooMuchOutput, Cancelled };

    Ending ending = Ending::Exited;
    int code = 0; ///< The exit code, or what the system says killed it.
    QByteArray output;
    QByteArray errors; ///< The last part, if there was a lot.
};

/// Such as "python3", for source code that the system cannot run by itself; otherwise empty.
QString interpreterFor(const QString &path);

/// The program with the full path of its executable, or in plain words why it cannot be run.
Result<Program> locateProgram(Program program);

/// Feeds a located program its input and waits. However that ends, nothing that it started is left running.
Result<ProgramRun> runProgram(const Program &program, const QByteArray &input, Seconds timeout,
                              const Stop &stop = {});

} // namespace gridwright
