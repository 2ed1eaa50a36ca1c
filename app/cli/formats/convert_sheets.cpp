#include "app/cli/formats/convert_sheets.h"

#include "app/cli/formats/convert_solving.h"
#include "app/cli/formats/puzzle_output.h"
#include "model/base/tr.h"
#include "model/nonogram/hints/difficulty.h"

namespace gridwright::cli {

namespace {

Choices<QPageSize> paperChoices()
{
    Choices<QPageSize> choices;
    for (const QPageSize::PageSizeId paper : sheetPapers)
        choices.entries.emplace_back(QPageSize::key(paper).toLower(), QPageSize(paper));
    return choices;
}

Choices<std::optional<QPageLayout::Orientation>> orientationChoices()
{
    return {
        {{"auto", std::nullopt}, {"portrait", QPageLayout::Portrait}, {"landscape", QPageLayout::Landscape}}};
}

Result<SheetOptions> layoutChoice(const Arguments &arguments)
{
    const auto paper = arguments.isSet("paper") ? arguments.choice("paper", paperChoices()) : localPageSize();
    if (!paper)
        return paper.error();
    const auto orientation = arguments.choice("orientation", orientationChoices());
    if (!orientation)
        return orientation.error();
    const auto perPage = arguments.integer("per-page", 1, 12);
    if (!perPage)
        return perPage.error();
    const auto minimumCell = arguments.number("min-cell", 1, 20);
    if (!minimumCell)
        return minimumCell.error();

    return SheetOptions{.pageSize = *paper,
                        .orientation = *orientation,
                        .puzzlesPerPage = static_cast<int>(*perPage),
                        .solutions = arguments.isSet("solutions"),
                        .minimumCellMillimetres = *minimumCell,
                        .blackAndWhite = arguments.isSet("black-and-white")};
}

/// Warns unless the puzzle is proven unique.
Verdict verdictForPublishing(const InputPuzzle &input, Seconds timeout, Console &console)
{
    Verdict verdict = verdictOf(input, timeout, console);
    if (verdict.kind != Verdict::Kind::Unique)
        console.warn(input.label(),
                     {{Tr::tr("the puzzle is not proven unique (%1)").arg(describeVerdict(verdict))}});
    return verdict;
}

SheetEntry entryOf(Puzzle puzzle, const Verdict &verdict, Seconds timeout)
{
    SheetEntry entry{std::move(puzzle)};
    if (verdict.kind == Verdict::Kind::Unique) {
        if (const auto grade = gradeOf(entry.puzzle.clues, verdict.logic, Stop().within(timeout)))
            entry.difficulty = gradeName(*grade);
    }
    if (!verdict.solutions.empty())
        entry.solution = verdict.solutions.front();
    return entry;
}

ExitCode writeBarePicture(Console &console, const OutputFile &file, std::vector<InputPuzzle> inputs,
                          Seconds timeout)
{
    if (inputs.size() > 1) {
        console.reportError(
            file.path, {Tr::tr("--picture takes one puzzle, and there are %1").arg(inputs.size())}, false);
        return ExitCode::BadInput;
    }
    InputPuzzle &input = inputs.front();
    if (input.puzzle.picture)
        verdictForPublishing(input, timeout, console);
    else if (const ExitCode solved = solveForPicture(input, timeout, console); solved != ExitCode::Success)
        return solved;
    const Result<> written =
        writeOutput(console, file, picturePng(*input.puzzle.picture, input.puzzle.palette));
    return written ? ExitCode::Success : ExitCode::BadInput;
}

} // namespace

QStringList sheetFormatIds()
{
    QStringList ids;
    for (const SheetFormat format : sheetFormats)
        ids << extensionOf(format);
    return ids;
}

std::optional<SheetFormat> sheetFormatWithId(const QString &id)
{
    const auto found = std::ranges::find(sheetFormats, id, extensionOf);
    return found == sheetFormats.end() ? std::nullopt : std::optional(*found);
}

QList<QCommandLineOption> sheetOptions()
{
    const SheetOptions defaults;
    return {{"solutions", Tr::tr("Add pages with the solutions.")},
            {"paper", Tr::tr("Print on a4, letter, a3, a5 or legal (default: as in your country)."),
             paperChoices().valueName()},
            {"orientation", Tr::tr("Print in portrait or landscape (default: whichever fits best)."),
             orientationChoices().valueName(), "auto"},
            {"per-page", Tr::tr("Print up to N puzzles on a page (default %1).").arg(defaults.puzzlesPerPage),
             "N", QString::number(defaults.puzzlesPerPage)},
            {"min-cell",
             Tr::tr("Tile a puzzle over pages if its cells would be smaller (default %1).")
                 .arg(defaults.minimumCellMillimetres),
             "MM", QString::number(defaults.minimumCellMillimetres)},
            {"black-and-white", Tr::tr("Print inks as letters, for a printer without colour.")},
            {"picture", Tr::tr("Write the bare picture as PNG instead of the sheet.")}};
}

Result<SheetOutput> sheetOutput(const Arguments &arguments, SheetFormat format)
{
    const auto file = outputFile(arguments, arguments.files());
    if (!file)
        return file.error();
    const auto options = layoutChoice(arguments);
    if (!options)
        return options.error();
    SheetOutput output{*file, format, *options, arguments.isSet("picture")};
    if (output.barePicture && format != SheetFormat::Png)
        return Problem{Tr::tr("--%1 applies only to %2").arg("picture", "png")};
    return output;
}

ExitCode writeSheets(Console &console, const SheetOutput &output, std::vector<InputPuzzle> inputs,
                     Seconds timeout)
{
    if (output.barePicture)
        return writeBarePicture(console, output.file, std::move(inputs), timeout);

    QList<SheetEntry> entries;
    for (InputPuzzle &input : inputs) {
        const Verdict verdict = verdictForPublishing(input, timeout, console);
        entries << entryOf(std::move(input.puzzle), verdict, timeout);
    }
    const Booklet booklet(std::move(entries), output.options);
    const Progress progress = [&](double share) {
        console.showProgress(Tr::tr("Drawing pages: %1%").arg(qRound(100 * share)));
    };
    const Result<> written =
        writeOutput(console, output.file, bookletFile(booklet, output.format, {}, progress));
    return written ? ExitCode::Success : ExitCode::BadInput;
}

} // namespace gridwright::cli
