#include "app/cli/commands.h"
#include "app/cli/formats/convert_input.h"
#include "app/cli/formats/convert_sheets.h"
#include "app/cli/formats/convert_solving.h"
#include "app/cli/formats/puzzle_output.h"
#include "model/base/tr.h"
#include "model/nonogram/editing/collection_sources.h"
#include "model/nonogram/formats/writing.h"
#include "model/nonogram/solver/verdict.h"

#include <functional>

namespace gridwright::cli {

namespace {

ExitCode writeConverted(Console &console, const Output &output, std::vector<InputPuzzle> inputs,
                        Seconds timeout)
{
    // Before any time goes into solving.
    if (const auto room = checkPuzzleCount(output.format, inputs.size()); !room) {
        console.reportError(output.file.path, room.error());
        return ExitCode::BadInput;
    }
    ExitCode code = ExitCode::Success;
    for (InputPuzzle &input : inputs) {
        if (needsPicture(output.format, input.puzzle))
            code = worse(code, solveForPicture(input, timeout, console));
    }
    if (code != ExitCode::Success)
        return code;
    return writeOutput(console, output, inputs, timeout) ? ExitCode::Success : ExitCode::BadInput;
}

Result<Output> storedOutput(const Arguments &arguments)
{
    auto output = outputChoice(arguments, arguments.files(), sheetFormatIds());
    for (const QCommandLineOption &option : sheetOptions()) {
        if (const QString name = option.names().first(); output && arguments.isSet(name))
            return Problem{Tr::tr("--%1 applies only to %2").arg(name, sheetFormatIds().join(", "))};
    }
    return output;
}

/// Reads nothing until all options are known to be right. Puzzles from several files are named as in a
/// collection, if the target `holdsTitles`.
template <typename Target, typename Write>
Result<ExitCode> convertTo(const Result<Target> &target, bool holdsTitles, Write write,
                           const Arguments &arguments, Console &console,
                           const std::optional<SizeRule> &sizes = {})
{
    if (!target)
        return target.error();
    const auto timeout = arguments.seconds("timeout");
    if (!timeout)
        return timeout.error();
    auto inputs = readPuzzlesAndImages(arguments, sizes, *timeout, console);
    if (!inputs)
        return inputs.error();
    for (InputPuzzle &input : inputs->puzzles) {
        if (holdsTitles && arguments.files().size() > 1 && input.file != standardStream)
            nameAfterFile(input.puzzle, input.file, input.ofSet ? input.number : 0);
    }
    return inputs->code == ExitCode::Success ? write(console, *target, std::move(inputs->puzzles), *timeout)
                                             : inputs->code;
}

Result<ExitCode> runConvert(const Arguments &arguments, Console &console)
{
    if (const QString format = outputFormatId(arguments); sheetFormatIds().contains(format)) {
        const Result<SheetOutput> output = sheetOutput(arguments, format);
        const auto count = static_cast<int>(arguments.files().size());
        return convertTo(output, true, std::bind_front(writeSheets, std::cref(arguments)), arguments, console,
                         output && output->asked.book ? std::optional(sizesForBook(output->asked, count))
                                                      : std::nullopt);
    }
    const Result<Output> output = storedOutput(arguments);
    return convertTo(output, output && formatInfo(output->format).holds(Feature::Title), writeConverted,
                     arguments, console);
}

QString formatList()
{
    const auto entry = [](const QStringList &ids, const QString &text) {
        return QStringLiteral("\n  %1 %2").arg(ids.join(", ").leftJustified(14), text);
    };
    QString list = Tr::tr("Formats:");
    for (const FormatInfo &info : allFormats())
        list += entry(info.ids, info.writable ? info.name : Tr::tr("%1 (read only)").arg(info.name));
    return list + entry(sheetFormatIds(), Tr::tr("Sheets, books and web pages (written only)")) + "\n\n"
           + Tr::tr("Images of any kind that Qt reads are imported. One that shows a nonogram is read as "
                    "that\npuzzle, unless an option such as --style asks for a picture. Several inputs make "
                    "a set or a booklet.");
}

} // namespace

Command convertCommand()
{
    const QCommandLineOption timeout("timeout",
                                     Tr::tr("Solve each puzzle for this long at most (default 10)."),
                                     "SECONDS", QString::number(usualTimeLimit.count()));
    return {.name = "convert",
            .syntax = "FILE... -o OUT",
            .summary = Tr::tr("Convert puzzles, import an image, or publish as PDF, HTML, SVG or PNG."),
            .details = formatList(),
            .example = "gridwright convert *.pbn -o book.pdf --solutions",
            .options = outputOptions() << inputOptions() << imageOptions() << sheetOptions() << timeout,
            .run = runConvert,
            .needsFonts = true};
}

} // namespace gridwright::cli
