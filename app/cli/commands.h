#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

Command cluesCommand();
Command convertCommand();
Command checkCommand();
Command repairCommand();
Command walkthroughCommand();
Command scoreCommand();
Command generateCommand();
Command explainCommand();
Command judgeCommand();

} // namespace gridwright::cli
