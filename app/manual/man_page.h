#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

/// gridwright(1), in roff.
QString manPage(const QList<Command> &commands, const QString &version);

/// An option's names as they are typed, such as "-o" and "--output".
QStringList spellingsOf(const QCommandLineOption &option);

} // namespace gridwright::cli
