#include "app/cli/formats/puzzle_output.h"
#include "app/cli/solver/commands.h"
#include "app/cli/solver/solving_options.h"
#include "app/cli/solver/verdict_report.h"
#include "model/base/tr.h"
#include "model/nonogram/repair/repair.h"

#include <QJsonArray>

namespace gridwright::cli {

namespace {

struct RepairJob
{
    InputPuzzle input;
    Output output;
    RepairGoal goal;
    Stop stop;
    bool json;
};

const Choices<RepairGoal> goals{{{"line", RepairGoal::LineSolvable}, {"unique", RepairGoal::Unique}}};

/// `verdict` is that of the repaired picture, or without a repair, of the puzzle as it is.
void printRecord(const RepairJob &job, Console &console, const Verdict &verdict, const Repair &result)
{
    if (!job.json)
        return;
    QJsonArray changed;
    for (const Cell cell : result.changed)
        changed.append(QJsonArray{cell.row, cell.column});
    QJsonObject record = job.input.record();
    record["repaired"] = result.outcome == Repair::Outcome::Repaired;
    record["changed"] = changed;
    addVerdict(record, verdict);
    console.printJson(record);
}

QString summaryOf(const RepairJob &job, const Repair &result, const Verdict &verdict)
{
    QStringList lines{verdictLines(job.input.label(), verdict)};
    const int count = static_cast<int>(result.changed.size());
    lines << "  "
                 + (count == 0 ? Tr::tr("Nothing had to change.")
                               : Tr::tr("Changed %n cell(s):", nullptr, count));
    for (const Cell cell : result.changed)
        lines << "  " + Tr::tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
    return lines.join(u'\n');
}

ExitCode writeRepair(const RepairJob &job, Console &console, const Repair &result)
{
    InputPuzzle repaired = job.input;
    Puzzle &puzzle = repaired.puzzle;
    puzzle.clues = cluesOf(result.picture);
    puzzle.picture = result.picture;
    puzzle.disputedPicture.reset();
    if (const Result<> written = writeOutput(console, job.output, {&repaired, 1}); !written) {
        QJsonObject record = job.input.record();
        record["error"] = written.error().describe(job.output.file.path);
        record["line"] = 0;
        if (job.json)
            console.printJson(record);
        return ExitCode::BadInput;
    }

    const Verdict verdict{.kind = Verdict::Kind::Unique, .logic = result.logic};
    if (job.json)
        printRecord(job, console, verdict, result);
    else if (job.output.file.path == standardStream)
        console.tell(summaryOf(job, result, verdict));
    else
        console.printLine(summaryOf(job, result, verdict));
    return ExitCode::Success;
}

ExitCode repairPicture(const RepairJob &job, Console &console, const Picture &drawn)
{
    const Puzzle &puzzle = job.input.puzzle;
    // What is reported must hold for the file, and colours that tell runs apart may not get there.
    const bool keepsInks = formatInfo(job.output.format).holds(Feature::Colors);
    const Picture picture = keepsInks ? drawn : inOneInk(drawn);
    const Repair result =
        repair({picture, keepsInks ? puzzle.palette.inkCount() : 1, puzzle.lockedCells, job.goal}, job.stop,
               percentProgress(console, Tr::tr("Repairing… %1%")));
    if (result.outcome == Repair::Outcome::Repaired)
        return writeRepair(job, console, result);

    const bool isImpossible = result.outcome == Repair::Outcome::Impossible;
    const QString cause = isImpossible ? Tr::tr("the locked cells rule out every repair; nothing was written")
                                       : Tr::tr("no repair was found in time; nothing was written");
    console.tell(Problem{cause}.describe(job.input.label()));
    printRecord(job, console, isImpossible && job.json ? checkPicture(picture, job.stop) : Verdict(), result);
    return isImpossible ? ExitCode::NegativeFinding : ExitCode::Undecided;
}

ExitCode repairPuzzle(const RepairJob &job, Console &console)
{
    if (job.input.puzzle.picture)
        return repairPicture(job, console, *job.input.puzzle.picture);

    // Part of the time is kept for the repair: a solution will do, even if the verdict is undecided.
    const Verdict verdict = checkClues(job.input.puzzle.clues, job.stop.within(job.stop.remaining() * 0.75));
    if (verdict.solutions.empty()) {
        console.tell(verdictLines(job.input.label(), verdict));
        printRecord(job, console, verdict, {});
        return exitCodeOf(verdict);
    }
    if (verdict.kind == Verdict::Kind::Ambiguous)
        console.warn(job.input.label(),
                     {{Tr::tr("the file has no picture; repairing one of several solutions")}});
    return repairPicture(job, console, verdict.solutions.front());
}

Result<ExitCode> runRepair(const Arguments &arguments, Console &console)
{
    const auto file = arguments.file();
    if (!file)
        return file.error();
    const auto choice = solvingChoice(arguments);
    if (!choice)
        return choice.error();
    const auto output = outputChoice(arguments, {});
    if (!output)
        return output.error();
    if (output->file.path == standardStream && choice->json)
        return Problem{Tr::tr("--json and “-o -” both need standard output; expected a file to write")};
    const auto goal = arguments.choice("goal", goals);
    if (!goal)
        return goal.error();

    auto input = readOnePuzzle(console, *file, choice->input, choice->json);
    if (!input)
        return ExitCode::BadInput;
    // Repairing in place is fine, unless that would cut a set down to one puzzle.
    if (const auto apart = outputFile(arguments, {*file}); input->ofSet && !apart)
        return apart.error();
    return repairPuzzle({std::move(*input), *output, *goal, Stop().within(choice->timeout), choice->json},
                        console);
}

} // namespace

Command repairCommand()
{
    const QList<QCommandLineOption> options{
        {"goal", Tr::tr("line (the default): line logic must solve it. unique: one solution is enough."),
         goals.valueName(), "line"}};
    return {.name = "repair",
            .syntax = "[FILE] -o OUT",
            .summary = Tr::tr("Change a few cells of a picture so that its nonogram has one solution."),
            .details = Tr::tr(
                "Locked cells stay as they are. Nothing is written if they rule out every repair or the\n"
                "clues have no solution (exit 1), or if no repair is found in time (exit 3)."),
            .example = "gridwright repair draft.txt -o sound.pbn",
            .options =
                outputOptions() + options
                + solvingOptions(Tr::tr("Stop after SECONDS (10 by default), with the best repair so far."),
                                 Seconds(10)),
            .run = runRepair};
}

} // namespace gridwright::cli
