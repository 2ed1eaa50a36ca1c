#include "tests/app/cli/run_command.h"

#include <QBuffer>
#include <QJsonDocument>

namespace gridwright::test {

QList<QJsonObject> CommandOutcome::records() const
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : output.split('\n')) {
        if (!line.isEmpty())
            objects << QJsonDocument::fromJson(line).object();
    }
    return objects;
}

CommandOutcome runCommand(const QStringList &arguments, const QByteArray &input)
{
    const auto command = cli::findCommand(arguments.first());
    if (!command)
        qFatal("No command %s", qPrintable(arguments.first()));
    QBuffer in;
    QBuffer out;
    QBuffer errors;
    in.setData(input);
    in.open(QIODevice::ReadOnly);
    out.open(QIODevice::WriteOnly);
    errors.open(QIODevice::WriteOnly);
    cli::Console console(in, out, errors, false);
    const cli::ExitCode code = cli::execute(*command, arguments.mid(1), console);
    return {static_cast<int>(code), out.data(), QString::fromUtf8(errors.data())};
}

} // namespace gridwright::test
