#include "app/cli/standard_streams.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace gridwright::cli {

#ifdef Q_OS_WIN

namespace {

void openAsBytes(QFile &file, FILE *stream, QIODevice::OpenMode mode)
{
    // The window's program has only those streams that were redirected, so it borrows its parent's terminal.
    if (_fileno(stream) < 0) {
        AttachConsole(ATTACH_PARENT_PROCESS);
        const char *terminal = stream == stdin ? "CONIN$" : "CONOUT$";
        std::freopen(GetConsoleCP() ? terminal : "NUL", "r+", stream);
    }
    if (!_isatty(_fileno(stream)))
        _setmode(_fileno(stream), _O_BINARY);
    file.open(_fileno(stream), mode | QIODevice::Unbuffered);
}

} // namespace

StandardStreams::StandardStreams()
{
    openAsBytes(input, stdin, QIODevice::ReadOnly);
    openAsBytes(output, stdout, QIODevice::WriteOnly);
    openAsBytes(errors, stderr, QIODevice::WriteOnly);

    m_usersCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const auto terminal = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr)));
    DWORD mode = 0;
    errorsAreTerminal = GetConsoleMode(terminal, &mode)
                        && SetConsoleMode(terminal, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

StandardStreams::~StandardStreams()
{
    SetConsoleOutputCP(m_usersCodePage);
}

#else

StandardStreams::StandardStreams() : errorsAreTerminal(isatty(STDERR_FILENO) != 0)
{
    // A stream that is closed fails when it is used, and the command says so.
    std::ignore = input.open(stdin, QIODevice::ReadOnly);
    std::ignore = output.open(stdout, QIODevice::WriteOnly);
    std::ignore = errors.open(stderr, QIODevice::WriteOnly);
}

StandardStreams::~StandardStreams() = default;

#endif

} // namespace gridwright::cli
