#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

QList<Command> blockCommands();

} // namespace gridwright::cli
