#include "app/cli/formats/commands.h"

namespace gridwright::cli {

QList<Command> formatCommands()
{
    return {cluesCommand(), convertCommand()};
}

} // namespace gridwright::cli
