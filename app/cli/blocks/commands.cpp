#include "app/cli/blocks/commands.h"

namespace gridwright::cli {

QList<Command> blockCommands()
{
    return {scoreCommand(), generateCommand(), explainCommand(), judgeCommand()};
}

} // namespace gridwright::cli
