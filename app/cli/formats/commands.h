#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

Command cluesCommand();
Command convertCommand();

QList<Command> formatCommands();

} // namespace gridwright::cli
