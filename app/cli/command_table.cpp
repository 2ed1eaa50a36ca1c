#include "app/cli/command_table.h"

#include "app/cli/commands.h"
#include "model/base/tr.h"

namespace gridwright::cli {

QList<Command> allCommands()
{
    return {cluesCommand(), convertCommand(),  checkCommand(),   repairCommand(), walkthroughCommand(),
            scoreCommand(), generateCommand(), explainCommand(), judgeCommand()};
}

std::optional<Command> findCommand(const QString &name)
{
    const QList<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

QString overviewText()
{
    constexpr int nameWidth = 13;
    QStringList lines{Tr::tr("Usage: %1").arg("gridwright [FILE...] | COMMAND [ARG...] | --help | --version"),
                      {},
                      Tr::tr("Without a command, opens the window with each file in the tab that suits it."),
                      {},
                      Tr::tr("Commands (each has its own --help):")};
    for (const Command &command : allCommands())
        lines << "  " + command.name.leftJustified(nameWidth) + command.summary;
    lines << QString() << Tr::tr("Exit codes: 0 done, 1 negative finding, 2 bad input or usage, 3 undecided.")
          << QString() << Tr::tr("Example:") << "  gridwright check cat.pbn";
    return lines.join(u'\n');
}

} // namespace gridwright::cli
