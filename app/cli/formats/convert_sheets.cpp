#include "app/cli/formats/convert_sheets.h"

#include "app/cli/formats/convert_solving.h"
#include "app/cli/formats/puzzle_output.h"
#include "model/base/tr.h"
#include "model/hints/difficulty.h"
#include "model/print/output.h"

namespace gridwright::cli {

namespace {

template <typename Value>
Result<std::optional<Value>> namedValue(const Arguments &arguments, const QString &option,
                                        const QMap<QString, Value> &values)
{
    if (!arguments.isSet(option))
        return {std::nullopt};
    const auto found = values.constFind(arguments.text(option).toLower());
    if (found == values.cend())
        return arguments.badValue(option, Tr::tr("one of %1").arg(values.keys().join(", ")));
    return {*found};
}

Result<SheetOptions> layoutChoice(const Arguments &arguments)
{
    const auto paper = namedValue<QPageSize::PageSizeId>(arguments, "paper",
                                                         {{"a3", QPageSize::A3},
                                                          {"a4", QPageSize::A4},
                                                          {"a5", QPageSize::A5},
                                                          {"legal", QPageSize::Legal},
                                                          {"letter", QPageSize::Letter}});
    if (!paper)
        return paper.error();
    const auto orientation = namedValue<QPageLayout::Orientation>(
        arguments, "orientation",
        {{"portrait", QPageLayout::Portrait}, {"landscape", QPageLayout::Landscape}});
    if (!orientation)
        return orientation.error();
    const auto perPage = arguments.integer("per-page", 1, 12);
    if (!perPage)
        return perPage.error();
    const auto minimumCell = arguments.number("min-cell", 1, 20);
    if (!minimumCell)
        return minimumCell.error();

    return SheetOptions{.pageSize = *paper ? QPageSize(**paper) : localPageSize(),
                        .orientation = *orientation,
                        .puzzlesPerPage = static_cast<int>(*perPage),
                        .solutions = arguments.isSet("solutions"),
                        .minimumCellMillimetres = *minimumCell,
                        .blackAndWhite = arguments.isSet("black-and-white")};
}

SheetEntry entryOf(InputPuzzle input, Seconds timeout, Console &console)
{
    Verdict verdict = verdictOf(input, timeout, console);
    SheetEntry entry{std::move(input.puzzle)};
    if (verdict.kind != Verdict::Kind::Unique)
        console.warn(input.label(),
                     {{Tr::tr("the puzzle is not proven unique (%1)").arg(describeVerdict(verdict))}});
    else if (const auto grade = gradeOf(entry.puzzle.clues, verdict.logic, Stop().within(timeout)))
        entry.difficulty = gradeName(*grade);
    if (!verdict.solutions.empty())
        entry.solution = std::move(verdict.solutions.front());
    return entry;
}

ExitCode writeBarePicture(Console &console, const QString &file, std::vector<InputPuzzle> inputs,
                          Seconds timeout)
{
    if (inputs.size() > 1) {
        console.reportError(file, {Tr::tr("--picture takes one puzzle, and there are %1").arg(inputs.size())},
                            false);
        return ExitCode::BadInput;
    }
    InputPuzzle &input = inputs.front();
    const ExitCode solved =
        input.puzzle.picture ? ExitCode::Success : solveForPicture(input, timeout, console);
    if (solved != ExitCode::Success)
        return solved;
    const bool written = writeOutput(console, file, picturePng(*input.puzzle.picture, input.puzzle.palette));
    return written ? ExitCode::Success : ExitCode::BadInput;
}

} // namespace

QStringList sheetFormatIds()
{
    return {"pdf", "svg", "png"};
}

QList<QCommandLineOption> sheetOptions()
{
    const SheetOptions defaults;
    return {{"solutions", Tr::tr("Add pages with the solutions.")},
            {"paper", Tr::tr("Print on a4, letter, a3, a5 or legal (default: as in your country)."), "PAPER"},
            {"orientation", Tr::tr("Print in portrait or landscape (default: whichever fits best)."), "WAY"},
            {"per-page", Tr::tr("Print up to N puzzles on a page (default %1).").arg(defaults.puzzlesPerPage),
             "N", QString::number(defaults.puzzlesPerPage)},
            {"min-cell",
             Tr::tr("Tile a puzzle over pages if its cells would be smaller (default %1).")
                 .arg(defaults.minimumCellMillimetres),
             "MM", QString::number(defaults.minimumCellMillimetres)},
            {"black-and-white", Tr::tr("Print inks as letters, for a printer without colour.")},
            {"picture", Tr::tr("Write the bare picture as PNG instead of the sheet.")}};
}

Result<SheetOutput> sheetOutput(const Arguments &arguments)
{
    const auto file = outputFile(arguments, arguments.files());
    if (!file)
        return file.error();
    const auto options = layoutChoice(arguments);
    if (!options)
        return options.error();
    SheetOutput output{*file, outputFormatId(arguments), *options, arguments.isSet("picture")};
    if (output.barePicture && output.formatId != u"png")
        return Problem{Tr::tr("--%1 applies only to %2").arg("picture", "png")};
    return output;
}

ExitCode writeSheets(Console &console, const SheetOutput &output, std::vector<InputPuzzle> inputs,
                     Seconds timeout)
{
    if (output.barePicture)
        return writeBarePicture(console, output.file, std::move(inputs), timeout);

    QList<SheetEntry> entries;
    for (InputPuzzle &input : inputs)
        entries << entryOf(std::move(input), timeout, console);
    const Booklet booklet(std::move(entries), output.options);
    const Progress progress = [&](double share) {
        console.showProgress(Tr::tr("Drawing pages: %1%").arg(qRound(100 * share)));
    };
    const auto render = output.formatId == u"pdf"   ? bookletPdf
                        : output.formatId == u"svg" ? bookletSvg
                                                    : bookletPng;
    return writeOutput(console, output.file, render(booklet, {}, progress)) ? ExitCode::Success
                                                                            : ExitCode::BadInput;
}

} // namespace gridwright::cli
