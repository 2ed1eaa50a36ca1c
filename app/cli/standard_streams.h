#pragma once

#include <QFile>

namespace gridwright::cli {

#ifdef Q_OS_WIN
/// Gives a terminal UTF-16, since its code page is shared with other programs and so is not ours to change.
class OutputStream : public QFile
{
protected:
    qint64 writeData(const char *bytes, qint64 size) override;
};
#else
using OutputStream = QFile;
#endif

/// The process's own three streams, set up to carry bytes as they are and to show UTF-8 in a terminal.
struct StandardStreams
{
    StandardStreams();

    QFile input;
    OutputStream output;
    OutputStream errors;
    /// One that understands the escape sequence that wipes a line.
    bool errorsAreTerminal = false;
};

} // namespace gridwright::cli
