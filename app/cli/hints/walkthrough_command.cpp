#include "app/cli/commands.h"
#include "app/cli/solver/solving_options.h"
#include "model/base/tr.h"
#include "model/nonogram/hints/walkthrough.h"
#include "model/nonogram/hints/wording.h"

#include <QJsonArray>

namespace gridwright::cli {

namespace {

QString idOf(Ending ending)
{
    switch (ending) {
    case Ending::Solved:
        return "solved";
    case Ending::Stuck:
        return "guess";
    case Ending::Contradiction:
        return "none";
    case Ending::Stopped:
        return "timeout";
    }
    Q_UNREACHABLE();
}

QJsonObject jsonOf(const Step &step, const HintText &text)
{
    QJsonArray cells;
    for (const Finding &finding : step.findings())
        cells.append(QJsonArray{finding.cell.row, finding.cell.column, finding.inks.first()});
    QJsonObject record{{"kind", step.reasoning() == Reasoning::Lookahead ? "lookahead" : "line"},
                       {"cells", cells},
                       {"reason", text.why.join(u' ')}};
    if (const auto *deduction = std::get_if<LineDeduction>(&step.deduction))
        record[deduction->line.axis == Axis::Row ? "row" : "column"] = deduction->line.index;
    return record;
}

void printJson(const InputPuzzle &input, const Walkthrough &walkthrough, Console &console)
{
    const Wording wording(input.puzzle.clues, input.puzzle.palette);
    QJsonArray steps;
    for (const Step &step : walkthrough.steps)
        steps.append(jsonOf(step, wording.of(step)));
    QJsonObject record = input.record();
    record["solved"] = walkthrough.ending == Ending::Solved;
    record["ending"] = idOf(walkthrough.ending);
    record["open"] = walkthrough.open;
    record["steps"] = steps;
    console.printJson(record);
}

void printText(const Puzzle &puzzle, const Walkthrough &walkthrough, Console &console)
{
    const Wording wording(puzzle.clues, puzzle.palette);
    for (int number = 0; const Step &step : walkthrough.steps) {
        const HintText text = wording.of(step);
        const QString label = QString("%1. ").arg(++number);
        const QStringList lines = QStringList(text.where) << text.why << text.what;
        console.printLine(label + lines.join(u'\n' + QString(label.size(), u' ')));
    }
    console.printLine(endingText(walkthrough));
}

Result<ExitCode> runWalkthrough(const Arguments &arguments, Console &console)
{
    const auto file = arguments.file();
    if (!file)
        return file.error();
    const auto choice = solvingChoice(arguments);
    if (!choice)
        return choice.error();
    Input read = parseInput(*file, console.read(*file), choice->input);
    if (const int count = static_cast<int>(read.puzzles.size()); count > 1 && read.errors.isEmpty())
        read.errors.append(
            {Problem{Tr::tr("the file holds %n puzzle(s); choose one with --puzzle", nullptr, count)}});
    read.report(console, choice->json);
    if (!read.errors.isEmpty())
        return ExitCode::BadInput;
    const InputPuzzle &input = read.puzzles.front();

    const Walkthrough walkthrough = walkThrough(input.puzzle.clues, Stop().within(choice->timeout),
                                                percentProgress(console, Tr::tr("Solving: %1%")));
    if (choice->json)
        printJson(input, walkthrough, console);
    else
        printText(input.puzzle, walkthrough, console);

    if (walkthrough.ending == Ending::Solved)
        return ExitCode::Success;
    return walkthrough.ending == Ending::Stopped ? ExitCode::Undecided : ExitCode::NegativeFinding;
}

} // namespace

Command walkthroughCommand()
{
    return {
        .name = "walkthrough",
        .syntax = "[FILE]",
        .summary = Tr::tr("Print the deductions that solve a puzzle, easiest first, each with its reason."),
        .details =
            Tr::tr("Only the clues are used, never the file's picture. The exit code is 1 if only a guess "
                   "remains or the clues have no solution, and 3 if time runs out."),
        .example = "gridwright walkthrough cat.non",
        .options = solvingOptions(Tr::tr("Stop after SECONDS (120 by default), and print the steps so far."),
                                  Seconds(120)),
        .run = runWalkthrough,
    };
}

} // namespace gridwright::cli
