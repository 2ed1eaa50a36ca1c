#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace gridwright::cli {

/// Part of the public contract; see docs/command-line.md.
enum class ExitCode { Success = 0, NegativeFinding = 1, BadInput = 2, Undecided = 3 };

/// The code for two outcomes together: the first of 2, 1, 3, 0 that occurred.
ExitCode worse(ExitCode first, ExitCode second);

struct Command
{
    QString name;
    QString syntax;  ///< What follows the name, such as "[FILE]".
    QString summary; ///< One sentence.
    QString details; ///< More for `--help`; may be empty.
    QString example; ///< A whole command line.
    QList<QCommandLineOption> options;
    /// A returned Problem is a usage error. Problems with files go through the console.
    std::function<Result<ExitCode>(const Arguments &, Console &)> run;
    /// Painting text needs a QGuiApplication, which is slower to start.
    bool needsFonts = false;
};

/// An option's names as they are typed, such as "-o" and "--output".
QStringList spellingsOf(const QCommandLineOption &option);

/// Parses the arguments that follow the command's name, then shows its help or runs it.
ExitCode execute(const Command &command, const QStringList &arguments, Console &console);

} // namespace gridwright::cli
