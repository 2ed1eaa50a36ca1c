#include "app/cli/hints/commands.h"

namespace gridwright::cli {

QList<Command> hintCommands()
{
    return {};
}

} // namespace gridwright::cli
