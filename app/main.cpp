#include "app/cli/command_table.h"
#include "app/cli/standard_streams.h"
#include "app/window/language.h"
#include "app/window/main_window.h"
#include "app/window/theme.h"
#include "model/base/tr.h"
#include "model/nonogram/play/progress_store.h"

#include <QApplication>
#include <QFile>
#include <QLoggingCategory>
#include <QProcess>
#include <QThreadPool>

#include <span>

#ifdef __MINGW32__
/// Windows' shells leave it to the program to expand `*.pbn`.
int _dowildcard = -1;
#endif

using namespace gridwright;

namespace {

/// On Windows, QCoreApplication::arguments() would lose what the wildcards stand for.
QStringList wordsOf(int argc, char *argv[])
{
    QStringList words;
    for (const char *word : std::span(argv, argc))
        words << QString::fromLocal8Bit(word);
    return words;
}

/// Runs `work` with the process's own three streams.
int withConsole(const std::function<cli::ExitCode(cli::Console &)> &work)
{
    cli::StandardStreams streams;
    cli::Console console(streams.input, streams.output, streams.errors, streams.errorsAreTerminal);
    return static_cast<int>(work(console));
}

/// Prints `text()` in the system's language, without a window.
int answer(int argc, char *argv[], cli::ExitCode code, const std::function<QString()> &text)
{
    const QCoreApplication application(argc, argv);
    const Language language;
    return withConsole([&](cli::Console &console) {
        if (code == cli::ExitCode::Success)
            console.printLine(text());
        else
            console.tell("gridwright: " + text());
        return code;
    });
}

void workWithoutDisplay()
{
#ifndef Q_OS_WIN // There the offscreen platform has no fonts, and the usual one always works.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's would exit without a display.
#endif
    // Qt's remarks about the missing desktop would only confuse the command's own messages.
    QLoggingCategory::setFilterRules("*.warning=false");
}

int runCommand(int argc, char *argv[], const cli::Command &untranslated)
{
    const QStringList arguments = wordsOf(argc, argv).mid(2);
    // Qt would take options such as -style out of the arguments, even those meant for a judged program.
    int qtArgumentCount = 1;
    std::unique_ptr<QCoreApplication> application;
    if (untranslated.needsFonts) {
        workWithoutDisplay();
        application = std::make_unique<QGuiApplication>(qtArgumentCount, argv);
    } else {
        application = std::make_unique<QCoreApplication>(qtArgumentCount, argv);
    }
    const Language language;
    return withConsole([&](cli::Console &console) {
        return cli::execute(*cli::findCommand(untranslated.name), arguments, console);
    });
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int runWindow(int argc, char *argv[])
{
    QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Gridwright");
    QApplication::setDesktopFileName("gridwright");
    const std::optional<QString> damagedSettings = repairSettingsFile();
    const Language language(chosenLanguage.value());
    applyTheme(savedTheme());

    QStringList files = wordsOf(argc, argv).mid(1);
    files.removeOne("--");
    int exitCode = 0;
    std::optional<QStringList> restart;
    {
        MainWindow window;
        window.start(files, damagedSettings);
        window.show();
        exitCode = QApplication::exec();
        restart = window.restartArguments();
    }
    ProgressStore::finishSaving();
    if (restart) {
        QSettings().sync();
        QProcess::startDetached(QApplication::applicationFilePath(), *restart);
    }
    // A cancelled solver may take long to notice, and holds nothing that is worth waiting for.
    if (!QThreadPool::globalInstance()->waitForDone(500)) {
        QSettings().sync();
        std::_Exit(exitCode);
    }
    return exitCode;
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setOrganizationName("gridwright");
    QCoreApplication::setApplicationName("gridwright");
    QCoreApplication::setApplicationVersion(GRIDWRIGHT_VERSION);

    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (const auto command = cli::findCommand(first))
        return runCommand(argc, argv, *command);
    if (first == "--help" || first == "-h" || (first == "help" && !QFile::exists(first)))
        return answer(argc, argv, cli::ExitCode::Success, cli::overviewText);
    if (first == "--version" || first == "-v")
        return answer(argc, argv, cli::ExitCode::Success, [] { return "gridwright " GRIDWRIGHT_VERSION; });
    // Qt's own options, such as -style, have one dash.
    if (first.startsWith("--") && first != "--") {
        return answer(argc, argv, cli::ExitCode::BadInput,
                      [&] { return Tr::tr("unknown option %1; see gridwright --help").arg(first); });
    }
    const bool isBareWord =
        !first.isEmpty() && std::ranges::all_of(first, [](QChar letter) { return letter.isLetter(); });
    if (isBareWord && !QFile::exists(first)) {
        return answer(argc, argv, cli::ExitCode::BadInput, [&] {
            return Tr::tr("there is no command or file %1; see gridwright --help").arg(first);
        });
    }
    if (!hasDisplay()) {
        return answer(argc, argv, cli::ExitCode::BadInput, [] {
            return Tr::tr(
                "there is no display for the window; gridwright --help lists the commands that need none");
        });
    }
    return runWindow(argc, argv);
}
