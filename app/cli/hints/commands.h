#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

QList<Command> hintCommands();

} // namespace gridwright::cli
