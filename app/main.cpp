#include "app/cli/command_table.h"

#include <QFile>
#include <QGuiApplication>

using namespace gridwright;

int main(int argc, char *argv[])
{
    const auto command = cli::findCommand(argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::unique_ptr<QCoreApplication> application;
    if (command && command->needsFonts)
        application = std::make_unique<QGuiApplication>(argc, argv);
    else
        application = std::make_unique<QCoreApplication>(argc, argv);

    QFile input;
    QFile output;
    QFile errors;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly)
        || !errors.open(stderr, QIODevice::WriteOnly))
        return static_cast<int>(cli::ExitCode::BadInput);
    cli::Console console(input, output, errors, false);
    if (command)
        return static_cast<int>(cli::execute(*command, QCoreApplication::arguments().mid(2), console));
    console.printLine(cli::overviewText());
}
