#include "app/cli/commands.h"
#include "app/cli/formats/puzzle_output.h"
#include "app/cli/solver/solving_options.h"
#include "app/cli/solver/verdict_report.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/writing.h"
#include "model/nonogram/puzzle/clue_json.h"
#include "model/nonogram/repair/puzzle_repair.h"

#include <QJsonArray>

namespace gridwright::cli {

namespace {

struct RepairOptions : SolvingChoice
{
    Output output;
    RepairGoal goal = RepairGoal::LineSolvable;
    int jobs = 1;
    RepairStyle style = RepairStyle::Smooth;
    std::optional<Grade> difficulty;
};

struct Attempt
{
    Repair repair;
    Verdict verdict; ///< Of the repaired picture, or without a repair, of the puzzle as it is.
    ExitCode code = ExitCode::Success;
    std::optional<Grade> grade; ///< Of the repaired picture.
};

const Choices<RepairGoal> goals{{{"line", RepairGoal::LineSolvable}, {"unique", RepairGoal::Unique}}};
const Choices<RepairStyle> styles{{{"smooth", RepairStyle::Smooth}, {"fewest", RepairStyle::Fewest}}};

QJsonObject recordOfAttempt(const InputPuzzle &input, const Attempt &attempt)
{
    QJsonArray changed;
    for (const Cell cell : attempt.repair.changed)
        changed.append(QJsonArray{cell.row, cell.column});
    QJsonArray breaks;
    for (const Damage damage : attempt.repair.damage)
        breaks.append(idOf(damage));
    QJsonObject record = input.record();
    record["repaired"] = attempt.code == ExitCode::Success;
    record["finished"] = attempt.repair.finished;
    record["changed"] = changed;
    record["givens"] = jsonOf(attempt.repair.givens);
    record["breaks"] = breaks;
    addVerdict(record, attempt.verdict);
    if (attempt.grade)
        record["difficulty"] = numberOf(*attempt.grade);
    return record;
}

QString summaryOf(const InputPuzzle &input, const Attempt &attempt)
{
    const Repair &result = attempt.repair;
    std::vector<Cell> cells = result.changed;
    std::ranges::transform(result.givens, std::back_inserter(cells), &Given::cell);
    const int count = static_cast<int>(cells.size());
    QStringList lines{verdictLines(input.label(), attempt.verdict),
                      count == 0              ? Tr::tr("Nothing had to change.")
                      : result.givens.empty() ? Tr::tr("Changed %n cell(s):", nullptr, count)
                                              : Tr::tr("Gave %n cell(s):", nullptr, count)};
    for (const Cell cell : cells)
        lines << Tr::tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
    lines << damageText(result.damage)
          << (result.finished ? QString() : Tr::tr("Time ran out; a smaller repair may exist."));
    lines.removeAll(QString());
    return lines.join("\n  ");
}

/// Repairs `input` where it can, and tells why not where it cannot.
Attempt attemptRepair(InputPuzzle &input, const RepairOptions &options, Console &console)
{
    const Stop stop = Stop().within(options.timeout);
    Puzzle &puzzle = input.puzzle;
    const FormatInfo format = formatInfo(options.output.format);
    RepairRequest request;
    // What is reported must hold for the file, and the colours and the givens may not get there.
    const auto fitToFormat = [&](RepairRequest &made) {
        made.jobs = options.jobs;
        made.style = options.style;
        if (!format.holds(Feature::GivenCells))
            made.givens.clear();
        if (!format.holds(Feature::Colors)) {
            made.picture = inOneInk(made.picture);
            made.inkCount = 1;
        }
        request = made;
    };
    const Progress progress = percentProgress(console, Tr::tr("Repairing… %1%"));
    const PuzzleRepair attempt =
        options.difficulty ? solveAndRegrade(puzzle, *options.difficulty, fitToFormat, stop, progress)
                           : solveAndRepair(puzzle, options.goal, fitToFormat, stop, progress);
    const Repair &result = attempt.repair;
    if (attempt.lacksSolution()) {
        console.tell(verdictLines(input.label(), *attempt.ofClues));
        return {result, *attempt.ofClues, exitCodeOf(*attempt.ofClues)};
    }
    if (const QString doubt = attempt.doubt(); !doubt.isEmpty())
        console.warn(input.label(), {{doubt}});
    if (result.outcome == Repair::Outcome::Repaired) {
        const bool staysBare = !puzzle.picture && !format.holds(Feature::Cells);
        puzzle = result.appliedTo(std::move(puzzle));
        if (staysBare) // So that it is not said to be lost.
            puzzle.picture.reset();
        // Grading is brief, and is wanted even when the repair has used up the time.
        return {.repair = result,
                .verdict = {.kind = Verdict::Kind::Unique, .logic = result.logic},
                .grade = options.difficulty ? options.difficulty : gradeOf(puzzle.clues, result.logic)};
    }
    const bool isImpossible = result.outcome == Repair::Outcome::Impossible;
    const QString cause = isImpossible ? Tr::tr("the locked cells rule out every repair")
                          : options.difficulty && result.finished
                              ? Tr::tr("no small change was found that gives the difficulty %1")
                                    .arg(gradeText(*options.difficulty))
                              : Tr::tr("no repair was found in time");
    console.tell(Problem{cause}.describe(input.label()));
    return {result,
            isImpossible && options.json ? checkPicture(request.picture, stop, {}, request.givens)
                                         : Verdict(),
            isImpossible ? ExitCode::NegativeFinding : ExitCode::Undecided};
}

ExitCode repairAll(std::vector<InputPuzzle> inputs, const RepairOptions &options, Console &console)
{
    std::vector<Attempt> attempts;
    ExitCode code = ExitCode::Success;
    for (InputPuzzle &input : inputs)
        code = worse(code, attempts.emplace_back(attemptRepair(input, options, console)).code);
    const bool writes = std::ranges::count(attempts, ExitCode::Success, &Attempt::code) > 0;
    const Result<> written =
        writes ? writeOutput(console, options.output, inputs, options.timeout) : Result<>();
    if (!writes)
        console.tell(Tr::tr("Nothing was written."));

    for (std::size_t index = 0; index < inputs.size(); ++index) {
        QJsonObject record =
            written ? recordOfAttempt(inputs[index], attempts[index]) : inputs[index].record();
        if (!written) {
            record["error"] = written.error().describe(options.output.file.path);
            record["line"] = 0;
        }
        if (options.json)
            console.printJson(record);
        else if (!written || attempts[index].code != ExitCode::Success)
            continue;
        else if (options.output.file.path == standardStream)
            console.tell(summaryOf(inputs[index], attempts[index]));
        else
            console.printLine(summaryOf(inputs[index], attempts[index]));
    }
    return written ? code : ExitCode::BadInput;
}

Result<RepairOptions> repairOptions(const Arguments &arguments)
{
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
    const auto jobs = distributeThreads(arguments);
    if (!jobs)
        return jobs.error();
    if (const FormatInfo format = formatInfo(output->format);
        arguments.isSet("givens") && !format.holds(Feature::GivenCells))
        return Problem{
            Tr::tr("the format “%1” cannot hold given cells; expected pbn or tatham").arg(format.name)};
    const auto style = arguments.choice("prefer", styles);
    if (!style)
        return style.error();
    RepairOptions options{*choice, *output, arguments.isSet("givens") ? RepairGoal::ByGivens : *goal, *jobs,
                          *style};
    if (!arguments.isSet("difficulty"))
        return options;
    for (const char *other : {"goal", "givens", "prefer"}) {
        if (arguments.isSet(other))
            return Problem{
                Tr::tr("--difficulty and --%1 do not go together; expected one of them").arg(other)};
    }
    const auto grade = arguments.integer("difficulty", numberOf(Grade::VeryEasy), numberOf(Grade::VeryHard));
    if (!grade)
        return grade.error();
    options.difficulty = static_cast<Grade>(*grade);
    return options;
}

Result<ExitCode> runRepair(const Arguments &arguments, Console &console)
{
    const auto file = arguments.file();
    const Result<RepairOptions> options = file ? repairOptions(arguments) : file.error();
    if (!options)
        return options.error();
    Input input = parseInput(*file, console.read(*file), options->input);
    input.report(console, options->json);
    if (!input.errors.isEmpty())
        return ExitCode::BadInput;
    if (const Result<> room = checkPuzzleCount(options->output.format, input.puzzles.size()); !room)
        return Problem{Tr::tr("%1; choose one with --puzzle").arg(room.error().cause)};
    // Repairing in place is fine, unless that would cut a set down to one puzzle.
    if (const auto apart = outputFile(arguments, {*file});
        options->input.number && input.puzzles.front().ofSet && !apart)
        return apart.error();
    return repairAll(std::move(input.puzzles), *options, console);
}

} // namespace

Command repairCommand()
{
    const QList<QCommandLineOption> options{
        {"goal", Tr::tr("line (the default): line logic must solve it. unique: one solution is enough."),
         goals.valueName(), "line"},
        {"givens", Tr::tr("Leave the picture as it is, and reveal a few cells to the player from the start "
                          "(given cells).")},
        {"prefer", Tr::tr("smooth (the default): thicken thin strokes. fewest: change the fewest cells."),
         styles.valueName(), "smooth"},
        {"difficulty",
         Tr::tr("Change the difficulty to grade N, from 1 (very easy) to 5 (very hard). Exits with 3 if that "
                "fails."),
         "N"},
        jobsOption()};
    return {.name = "repair",
            .syntax = "[FILE] -o OUT",
            .summary = Tr::tr("Change a few cells of a picture so that its nonogram has one solution."),
            .details = Tr::tr("Strokes stay whole, and locked cells never change. A puzzle is left unchanged "
                              "if its locked cells rule\nout every repair or its clues have no solution "
                              "(exit 1), or if no repair is found in time (exit 3)."),
            .example = "gridwright repair draft.txt -o sound.pbn",
            .options =
                outputOptions() + options
                + solvingOptions(Tr::tr("Stop after SECONDS (10 by default), with the best repair so far."),
                                 usualTimeLimit),
            .run = runRepair};
}

} // namespace gridwright::cli
