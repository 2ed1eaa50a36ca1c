#pragma once

#include "model/base/limits.h"
#include "model/base/result.h"

#include <optional>

class QIODevice;
class QJsonObject;

namespace gridwright::cli {

/// The FILE that means standard input or output.
inline const QString standardStream = QStringLiteral("-");

/// A command's three streams. Text is UTF-8, and every write is flushed.
class Console
{
public:
    /// Progress is shown only if `errors` is a terminal.
    Console(QIODevice &input, QIODevice &output, QIODevice &errors, bool errorsAreTerminal);

    /// The whole of a file, or of standard input for `-`. The limit is sizeLimitOf() the file unless given.
    Result<QByteArray> read(const QString &file, std::optional<qint64> maxBytes = {});

    void write(const QByteArray &bytes);
    void print(const QString &text) { write(text.toUtf8()); }
    void printLine(const QString &text) { print(text + u'\n'); }
    void printJson(const QJsonObject &record);

    /// A line on standard error.
    void tell(const QString &text);
    void warn(const QString &file, const Warnings &warnings);
    /// Tells the problem, and with `json` prints the record of an unreadable file as well.
    void reportError(const QString &file, const Problem &problem, bool json = false,
                     std::optional<int> puzzle = {});
    /// Replaces the last progress text; any other output wipes it.
    void showProgress(const QString &text);

    /// Whether some result could not be written, as on a full disk.
    bool outputFailed() const { return m_outputFailed; }

private:
    QIODevice &m_input;
    QIODevice &m_output;
    QIODevice &m_errors;
    bool m_errorsAreTerminal;
    bool m_progressShown = false;
    bool m_outputFailed = false;
};

} // namespace gridwright::cli
