#pragma once

#include <QFile>

namespace gridwright::cli {

/// The process's own three streams, set up to carry bytes as they are and to show UTF-8 in a terminal.
class StandardStreams
{
public:
    StandardStreams();
    ~StandardStreams();
    Q_DISABLE_COPY_MOVE(StandardStreams)

    QFile input;
    QFile output;
    QFile errors;
    /// One that understands the escape sequence that wipes a line.
    bool errorsAreTerminal = false;

private:
#ifdef Q_OS_WIN
    unsigned m_usersCodePage = 0;
#endif
};

} // namespace gridwright::cli
