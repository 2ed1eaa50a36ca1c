#include "app/cli/hints/commands.h"

namespace gridwright::cli {

QList<Command> hintCommands()
{
    return {walkthroughCommand()};
}

} // namespace gridwright::cli
