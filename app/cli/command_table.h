#pragma once

#include "app/cli/command.h"

#include <optional>

namespace gridwright::cli {

/// Every command, in the order of `--help`, described in the current language.
QList<Command> allCommands();
std::optional<Command> findCommand(const QString &name);

/// The text of `gridwright --help`.
QString overviewText();

} // namespace gridwright::cli
