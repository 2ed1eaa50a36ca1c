#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

Command cluesCommand();

QList<Command> formatCommands();

} // namespace gridwright::cli
