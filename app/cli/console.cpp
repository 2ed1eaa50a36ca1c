#include "app/cli/console.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/classifier/classifier.h"

#include <QFileDevice>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright::cli {

namespace {

bool send(QIODevice &device, const QByteArray &bytes)
{
    auto *file = qobject_cast<QFileDevice *>(&device);
    return device.write(bytes) == bytes.size() && (!file || file->flush());
}

} // namespace

Console::Console(QIODevice &input, QIODevice &output, QIODevice &errors, bool errorsAreTerminal)
    : m_input(input), m_output(output), m_errors(errors), m_errorsAreTerminal(errorsAreTerminal)
{}

Result<QByteArray> Console::read(const QString &file, std::optional<qint64> maxBytes)
{
    const qint64 limit = maxBytes ? *maxBytes : sizeLimitOf(file);
    return file == standardStream ? readAll(m_input, limit) : readFile(file, limit);
}

void Console::write(const QByteArray &bytes)
{
    showProgress({});
    if (!send(m_output, bytes))
        m_outputFailed = true;
}

void Console::printJson(const QJsonObject &record)
{
    write(QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n');
}

void Console::tell(const QString &text)
{
    showProgress({});
    send(m_errors, text.toUtf8() + '\n');
}

void Console::warn(const QString &file, const Warnings &warnings)
{
    for (const Problem &warning : warnings)
        tell(Problem{Tr::tr("warning: %1").arg(warning.cause), warning.line}.describe(file));
}

void Console::reportError(const QString &file, const Problem &problem, bool json, std::optional<int> puzzle)
{
    tell(problem.describe(file));
    QJsonObject record{{"file", file}, {"error", problem.cause}, {"line", problem.line}};
    if (puzzle)
        record["puzzle"] = *puzzle;
    if (json)
        printJson(record);
}

void Console::showProgress(const QString &text)
{
    if (!m_errorsAreTerminal || (text.isEmpty() && !m_progressShown))
        return;
    send(m_errors, "\r\x1b[K" + text.toUtf8());
    m_progressShown = !text.isEmpty();
}

} // namespace gridwright::cli
