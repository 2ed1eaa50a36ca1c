#include "app/cli/blocks/commands.h"

namespace gridwright::cli {

QList<Command> blockCommands()
{
    return {};
}

} // namespace gridwright::cli
