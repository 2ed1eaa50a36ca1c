#include "app/cli/solver/commands.h"

namespace gridwright::cli {

QList<Command> solverCommands()
{
    return {checkCommand(), repairCommand()};
}

} // namespace gridwright::cli
