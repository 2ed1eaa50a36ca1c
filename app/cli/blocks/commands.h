#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

Command scoreCommand();
Command generateCommand();
Command explainCommand();
Command judgeCommand();

QList<Command> blockCommands();

} // namespace gridwright::cli
