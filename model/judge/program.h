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
    QString folder;     ///< Where it runs, and what a relative path starts from; empty for our own.
    QString toolFolder; ///< Goes first on its PATH: on Windows, a compiler's libraries are found that way.
    bool isInScratch = false; ///< Then its temporary files go into `folder` too.
    bool isLimited = false;   ///< Whether it is held to the limits on memory and files.
};

/// Room for a program that prints every board of the longest game.
constexpr qsizetype programOutputLimit = qsizetype{8} << 20;
/// That of both problems.
constexpr qint64 programMemoryLimit = qint64{1024} << 20;
constexpr qint64 programFileLimit = qint64{16} << 20;

struct ProgramRun
{
    enum class Ending { Exited, Killed, TimedOut, TooMuchOutput, TooMuchMemory, FileTooLarge, Cancelled };

    Ending ending = Ending::Exited;
    int code = 0; ///< The exit code, or what the system says killed it.
    QByteArray output;
    QByteArray errors;  ///< The last part, if there was a lot.
    QString outputFile; ///< Where `output` was found, if not on standard output.
    Seconds elapsed{};

    bool succeeded() const { return ending == Ending::Exited && code == 0; }
};

/// The program with the full path of its executable, or in plain words why it cannot be run.
Result<Program> locateProgram(Program program);

enum class ErrorChannel { Apart, WithOutput };

/// Gives a located program its input, as a file on standard input, and waits. However that ends, nothing that
/// it started is left running. `timeout` is CPU time. One that waits instead of working gets five times as
/// long, and a second more.
Result<ProgramRun> runProgram(const Program &program, const QByteArray &input, Seconds timeout,
                              const Stop &stop = {}, ErrorChannel errors = ErrorChannel::Apart);

} // namespace gridwright
