#include "app/cli/commands.h"
#include "app/cli/formats/puzzle_input.h"
#include "model/base/tr.h"
#include "model/nonogram/puzzle/clue_json.h"

#include <QJsonArray>

namespace gridwright::cli {

namespace {

QJsonObject recordOf(const InputPuzzle &input)
{
    const Puzzle &puzzle = input.puzzle;
    QJsonArray inks;
    for (const QColor &ink : puzzle.palette.inks)
        inks.append(ink.name());

    QJsonObject record = input.record();
    record["format"] = input.source ? formatInfo(input.source->format).ids.first() : pageFormatId;
    record["title"] = puzzle.metadata.title;
    record["author"] = puzzle.metadata.author;
    record["copyright"] = puzzle.metadata.copyright;
    record["license"] = puzzle.metadata.license;
    record["width"] = puzzle.size().width();
    record["height"] = puzzle.size().height();
    record["background"] = puzzle.palette.background.name();
    record["inks"] = inks;
    record["rows"] = jsonOf(puzzle.clues.rows);
    record["columns"] = jsonOf(puzzle.clues.columns);
    record["givens"] = jsonOf(puzzle.clues.givens);
    return record;
}

Result<ExitCode> runClues(const Arguments &arguments, Console &console)
{
    const auto choice = inputChoice(arguments);
    if (!choice)
        return choice.error();

    ExitCode code = ExitCode::Success;
    bool isFirst = true;
    for (const QString &file : arguments.files()) {
        for (const Input &piece : parseInput(file, console.read(file), *choice).pieces()) {
            piece.report(console, arguments.json());
            if (!piece.errors.isEmpty())
                code = ExitCode::BadInput;
            if (piece.puzzles.empty())
                continue;
            const InputPuzzle &one = piece.puzzles.front();
            if (arguments.json()) {
                console.printJson(recordOf(one));
            } else {
                const QString gap = std::exchange(isFirst, false) ? "" : "\n\n";
                console.print(gap + judgeText(one.puzzle.clues, one.puzzle.palette.inkCount()));
            }
        }
    }
    return code;
}

} // namespace

Command cluesCommand()
{
    return {.name = "clues",
            .syntax = "[FILE...]",
            .summary = Tr::tr("Print a nonogram's clues in the online judge's output format."),
            .details =
                Tr::tr("Prints a line for each row, an empty line, then a line for each column: the number "
                       "of runs,\nthen their lengths. In colour, each length has its ink's letter after it. "
                       "Two empty lines\nseparate one puzzle from the next."),
            .example = "gridwright clues cat.txt",
            .options = inputOptions() << jsonOption(),
            .run = runClues};
}

} // namespace gridwright::cli
