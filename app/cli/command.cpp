#include "app/cli/command.h"

#include "model/base/tr.h"

namespace gridwright::cli {

namespace {

QString helpText(const Command &command, const QCommandLineParser &parser)
{
    // Qt's first line names the executable's path and not the command.
    QString text =
        Tr::tr("Usage: %1").arg(QStringLiteral("gridwright %1 %2").arg(command.name, command.syntax)) + "\n\n"
        + parser.helpText().section(u'\n', 1);
    if (!command.details.isEmpty())
        text += u'\n' + command.details + u'\n';
    return text + u'\n' + Tr::tr("Example:") + "\n  " + command.example + u'\n';
}

Result<ExitCode> parseAndRun(const Command &command, const QStringList &arguments, Console &console)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({QStringList{"h", "help"}, Tr::tr("Show this help.")});
    if (!parser.parse(QStringList{command.name} + arguments))
        return Problem{parser.errorText()};
    if (parser.isSet("help")) {
        console.print(helpText(command, parser));
        return ExitCode::Success;
    }
    return command.run(Arguments(parser, arguments), console);
}

} // namespace

ExitCode worse(ExitCode first, ExitCode second)
{
    for (const ExitCode code : {ExitCode::BadInput, ExitCode::NegativeFinding, ExitCode::Undecided}) {
        if (first == code || second == code)
            return code;
    }
    return ExitCode::Success;
}

ExitCode execute(const Command &command, const QStringList &arguments, Console &console)
{
    const QString invocation = "gridwright " + command.name;
    const auto code = parseAndRun(command, arguments, console);
    console.showProgress({});
    if (!code) {
        console.tell(code.error().describe(invocation));
        console.tell(Tr::tr("Try “%1 --help”.").arg(invocation));
        return ExitCode::BadInput;
    }
    if (console.outputFailed()) {
        console.tell(Problem{Tr::tr("cannot write to standard output")}.describe(invocation));
        return ExitCode::BadInput;
    }
    return *code;
}

QStringList spellingsOf(const QCommandLineOption &option)
{
    QStringList spellings;
    for (const QString &name : option.names())
        spellings << (name.size() == 1 ? "-" : "--") + name;
    return spellings;
}

} // namespace gridwright::cli
