#include "app/manual/man_page.h"

namespace gridwright::cli {

namespace {

constexpr const char *pageFrame = R"(.TH GRIDWRIGHT 1 "" "Gridwright %1" "User Commands"
.SH NAME
gridwright \- nonogram editor and block game workbench
.SH SYNOPSIS
.B gridwright
.RI [ FILE ...]
.br
.B gridwright
.I COMMAND
.RI [ ARG ...]
.br
.B gridwright
.BR \-\-help " | " \-\-version
.SH DESCRIPTION
Without a command, opens the window with each file in the tab that suits its content.
.PP
The commands open no window and need no display.
A FILE of \-, or none, is standard input.
Results go to standard output; warnings, errors and progress go to standard error.
Every command has its own \-\-help.
.SH COMMANDS
%2
.SH EXIT STATUS
.TP
.B 0
Done, and what was asked holds.
.TP
.B 1
Done, with a negative finding.
.TP
.B 2
Bad input or usage.
No output file is touched.
.TP
.B 3
Undecided within the time limit.
.PP
With several files, the status is the first of 2, 1, 3, 0 that occurred.
)";

/// One line of text, with nothing in it that roff would act on.
QString escaped(const QString &line)
{
    QString result = "\\&";
    for (const QChar each : line) {
        if (each == u'-')
            result += "\\-";
        else if (each == u'\\' || each == u'\'' || each.unicode() > 126)
            result += QStringLiteral("\\[u%1]").arg(QString::number(each.unicode(), 16).toUpper(), 4, u'0');
        else
            result += each;
    }
    return result;
}

/// Indented lines are a table, and keep their layout.
QStringList paragraphs(const QString &text)
{
    QStringList result;
    for (const QString &line : text.split(u'\n')) {
        if (line.isEmpty())
            result << ".PP";
        else if (line.startsWith(u' '))
            result << ".nf" << escaped(line) << ".fi";
        else
            result << escaped(line);
    }
    return result;
}

QStringList sectionOf(const Command &command)
{
    QStringList lines{".SS " + escaped(command.name + u' ' + command.syntax), escaped(command.summary)};
    if (!command.details.isEmpty())
        lines << ".PP" << paragraphs(command.details);
    for (const QCommandLineOption &option : command.options) {
        lines << ".TP"
              << "\\fB" + escaped(spellingsOf(option).join(", ")) + "\\fR \\fI" + escaped(option.valueName())
                     + "\\fR"
              << paragraphs(option.description());
    }
    return lines << ".PP" << "Example:" << ".RS" << escaped(command.example) << ".RE";
}

} // namespace

QString manPage(const QList<Command> &commands, const QString &version)
{
    QStringList sections;
    for (const Command &command : commands)
        sections << sectionOf(command);
    return QString::fromLatin1(pageFrame).arg(version, sections.join(u'\n'));
}

} // namespace gridwright::cli
