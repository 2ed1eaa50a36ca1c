#include "app/cli/blocks/board_io.h"
#include "app/cli/commands.h"
#include "model/base/tr.h"
#include "model/blocks/diagnosis/narration.h"

#include <QJsonObject>

namespace gridwright::cli {

namespace {

Result<ExitCode> explain(const Arguments &arguments, Console &console)
{
    const auto file = arguments.file();
    if (!file)
        return file.error();
    bool isNumber = false;
    const qint64 got = arguments.text("got").toLongLong(&isNumber);
    if (!isNumber)
        return arguments.badValue("got", Tr::tr("the score that your program printed"));
    const auto board = loadBoard(*file, console, arguments.json());
    if (!board)
        return ExitCode::BadInput;

    const Diagnosis diagnosis = diagnose(board->blocks, got, {}, [&](double share) {
        console.showProgress(Tr::tr("Trying the known mistakes… %1%").arg(qRound(100 * share)));
    });
    const bool isRight = got == diagnosis.rightScore;
    const QJsonArray mistakes = mistakesJson(diagnosis.suspects);
    const bool isExplained = isRight || !mistakes.isEmpty();
    if (arguments.json()) {
        console.printJson({{"file", *file},
                           {"puzzle", 1},
                           {"score", diagnosis.rightScore},
                           {"got", got},
                           {"correct", isRight},
                           {"mistakes", mistakes},
                           {"diagnoses", diagnosesJson(diagnosis.suspects)}});
    } else {
        console.printLine(diagnosisText(diagnosis, got));
        printSuspects(diagnosis.suspects, console);
        if (!diagnosis.suspects.empty())
            console.printLine(
                Tr::tr("One score can match by chance; “gridwright judge” checks many boards."));
        if (!isExplained)
            console.printLine(
                Tr::tr("Compare your program’s boards with those of “gridwright score --trace”."));
    }
    return isExplained ? ExitCode::Success : ExitCode::NegativeFinding;
}

} // namespace

Command explainCommand()
{
    return {.name = "explain",
            .syntax = "[FILE] --got SCORE [--json]",
            .summary = Tr::tr("Name the known mistakes that give a wrong score on a block board."),
            .details = Tr::tr(
                "The exit code is 0 if the score is right or one mistake explains it, and 1 otherwise."),
            .example = "gridwright explain board.txt --got 61",
            .options = {{"got", Tr::tr("The score that your program printed."), "SCORE"}, jsonOption()},
            .run = explain};
}

} // namespace gridwright::cli
