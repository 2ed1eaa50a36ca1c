#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

Command walkthroughCommand();

QList<Command> hintCommands();

} // namespace gridwright::cli
