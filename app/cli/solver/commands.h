#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

Command checkCommand();
Command repairCommand();

QList<Command> solverCommands();

} // namespace gridwright::cli
