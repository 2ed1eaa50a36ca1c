#include "app/cli/command.h"

#include "model/base/tr.h"

namespace gridwright::cli {

namespace {

QCommandLineOption helpOption()
{
    return {QStringList{"h", "help"}, Tr::tr("Show this help.")};
}

/// The widest option sets the width of its whole column, so a list of choices goes into the description.
QCommandLineOption withChoicesDescribed(QCommandLineOption option)
{
    if (const QStringList choices = option.valueName().split(u'|'); choices.size() > 1) {
        option.setDescription(option.description() + u' ' + Tr::tr("Names: %1.").arg(choices.join(", ")));
        option.setValueName("NAME");
    }
    return option;
}

QString helpText(const Command &command)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    for (const QCommandLineOption &option : command.options)
        parser.addOption(withChoicesDescribed(option));
    parser.addOption(helpOption());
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
    parser.addOptions(command.options);
    parser.addOption(helpOption());
    if (!parser.parse(QStringList{command.name} + arguments))
        return Problem{parser.errorText()};
    if (parser.isSet("help")) {
        console.print(helpText(command));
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
