#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

QList<Command> formatCommands();

} // namespace gridwright::cli
