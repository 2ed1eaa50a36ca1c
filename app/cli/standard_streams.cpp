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

HANDLE handleOf(const QFile &file)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
}

} // namespace

qint64 OutputStream::writeData(const char *bytes, qint64 size)
{
    DWORD unused = 0;
    if (!GetConsoleMode(handleOf(*this), &unused))
        return QFile::writeData(bytes, size);
    const QString text = QString::fromUtf8(bytes, size).replace("\n", "\r\n");
    return WriteConsoleW(handleOf(*this), text.utf16(), static_cast<DWORD>(text.size()), &unused, nullptr)
               ? size
               : -1;
}

StandardStreams::StandardStreams()
{
    openAsBytes(input, stdin, QIODevice::ReadOnly);
    openAsBytes(output, stdout, QIODevice::WriteOnly);
    openAsBytes(errors, stderr, QIODevice::WriteOnly);

    const HANDLE terminal = handleOf(errors);
    DWORD mode = 0;
    errorsAreTerminal = GetConsoleMode(terminal, &mode)
                        && SetConsoleMode(terminal, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

StandardStreams::StandardStreams() : errorsAreTerminal(isatty(STDERR_FILENO) != 0)
{
    // A stream that is closed fails when it is used, and the command says so.
    std::ignore = input.open(stdin, QIODevice::ReadOnly);
    std::ignore = output.open(stdout, QIODevice::WriteOnly);
    std::ignore = errors.open(stderr, QIODevice::WriteOnly);
}

#endif

} // namespace gridwright::cli
