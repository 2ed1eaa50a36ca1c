#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

/// gridwright(1), in roff.
QString manPage(const QList<Command> &commands, const QString &version);

} // namespace gridwright::cli
