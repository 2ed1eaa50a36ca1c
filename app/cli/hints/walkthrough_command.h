#pragma once

#include "app/cli/command.h"

namespace gridwright::cli {

Command walkthroughCommand();

} // namespace gridwright::cli
