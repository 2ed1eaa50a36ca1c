#include "app/manual/completion.h"

#include "app/cli/formats/convert_sheets.h"
#include "app/cli/formats/puzzle_input.h"
#include "model/nonogram/formats/format.h"

namespace gridwright::cli {

namespace {

constexpr const char *scriptFrame =
    R"sh(# Bash completion for gridwright. Where it offers nothing, bash completes file names.
_gridwright() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words=
    if ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W '%1 --help --version' -- "$word")
        # The first word may also be a file to open.
        if ((${#COMPREPLY[@]})); then
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
        fi
        return
    fi
    # Bash splits --option=value into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD-2]}
    fi
    case "${COMP_WORDS[1]} $previous $word" in
%2
    esac
    COMPREPLY=()
    if [[ $words ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    fi
}
complete -o default -o filenames -F _gridwright gridwright
)sh";

QStringList choicesOf(const Command &command, const QCommandLineOption &option)
{
    if (option.valueName().contains(u'|'))
        return option.valueName().split(u'|');
    if (option.names().contains("from"))
        return inputFormatIds();
    if (option.names().contains("to"))
        return writableFormatIds() + (command.name == u"convert" ? sheetFormatIds() : QStringList());
    return {};
}

QString branch(const QString &pattern, const QStringList &words)
{
    return QStringLiteral("    %1) words='%2' ;;").arg(pattern, words.join(u' '));
}

} // namespace

QString bashCompletion(const QList<Command> &commands)
{
    QStringList names;
    QStringList branches;
    for (const Command &command : commands) {
        names << command.name;
        QStringList spellings{"--help"};
        for (const QCommandLineOption &option : command.options) {
            spellings << spellingsOf(option);
            if (const QStringList choices = choicesOf(command, option); !choices.isEmpty())
                branches << branch(QStringLiteral("'%1 %2 '*").arg(command.name, spellings.last()), choices);
        }
        branches << branch(QStringLiteral("'%1 '*' -'*").arg(command.name), spellings);
    }
    return QString::fromLatin1(scriptFrame).arg(names.join(u' '), branches.join(u'\n'));
}

} // namespace gridwright::cli
