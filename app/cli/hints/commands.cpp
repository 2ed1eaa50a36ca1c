#include "app/cli/hints/commands.h"

#include "app/cli/hints/walkthrough_command.h"

namespace gridwright::cli {

QList<Command> hintCommands()
{
    return {walkthroughCommand()};
}

} // namespace gridwright::cli
