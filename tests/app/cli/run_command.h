#pragma once

#include "app/cli/command_table.h"

#include <QJsonObject>

namespace gridwright::test {

struct CommandOutcome
{
    int exitCode = 0;
    QByteArray output;
    QString errors;

    /// The output, read as a JSON object per line.
    QList<QJsonObject> records() const;
};

/// Runs the command that the first argument names, in this process.
CommandOutcome runCommand(const QStringList &arguments, const QByteArray &input = {});

} // namespace gridwright::test
