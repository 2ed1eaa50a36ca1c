#include "app/cli/command_table.h"
#include "app/manual/completion.h"
#include "app/manual/man_page.h"
#include "model/base/files.h"

#include <QCoreApplication>

using namespace gridwright;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList paths = QCoreApplication::arguments().mid(1);
    if (paths.size() != 2) {
        qCritical("Usage: write_manual MAN-PAGE BASH-COMPLETION");
        return EXIT_FAILURE;
    }
    const QList<cli::Command> commands = cli::allCommands();
    for (const auto &[path, text] : {std::pair(paths[0], cli::manPage(commands, GRIDWRIGHT_VERSION)),
                                     std::pair(paths[1], cli::bashCompletion(commands))}) {
        if (const Result<> written = writeFile(path, text.toUtf8()); !written) {
            qCritical("%s", qPrintable(written.error().describe(path)));
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
