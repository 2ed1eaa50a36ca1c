#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

QList<Command> solverCommands();

} // namespace gridwright::cli
