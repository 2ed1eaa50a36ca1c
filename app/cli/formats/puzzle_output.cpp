#include "app/cli/formats/puzzle_output.h"

#include "app/cli/formats/replacing.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/nonogram/editing/write_plan.h"

#include <QFileInfo>

#include <filesystem>

namespace gridwright::cli {

namespace {

/// Also through a link, or by another spelling of the path.
bool isAmong(const QString &output, const QStringList &inputs)
{
    const QFileInfo target(diskPath(output));
    return output != standardStream && target.isFile()
           && std::ranges::any_of(inputs, [&](const QString &input) {
                  std::error_code ignored;
                  return std::filesystem::equivalent(
                      QFileInfo(input == standardStream ? "/dev/stdin" : diskPath(input))
                          .filesystemFilePath(),
                      target.filesystemFilePath(), ignored);
              });
}

Result<SavePlan> planOf(const Output &output, std::span<const InputPuzzle> inputs, Seconds timeout)
{
    const PuzzleFile *source = inputs.front().source.get();
    const bool isWhole = source && source == inputs.back().source.get()
                         && inputs.size() == source->puzzles.size() && source->leftOut.empty();
    PuzzlesToWrite puzzles{.original = isWhole ? source : nullptr};
    if (isWhole && source->isCollection())
        puzzles.set = source->set;
    QStringList unread;
    for (const InputPuzzle &input : inputs) {
        puzzles.members.push_back({{std::shared_ptr<void>(), &input.puzzle}, input.index});
        if (input.source && !isWhole)
            unread << input.source->origins[input.index].unread;
    }
    // These readers pick the puzzles out of any text, and cannot tell what the rest is worth.
    if (output.replacesInput && source
        && (source->format == Format::Lists || source->format == Format::Symbols))
        unread << Tr::tr("the file’s original layout, and any other text in it");
    Result<SavePlan> plan = planWriting(output.format, puzzles, timeout);
    if (plan) {
        plan->losses << unread;
        plan->losses.removeDuplicates();
    }
    return plan;
}

} // namespace

QList<QCommandLineOption> outputOptions()
{
    return {{QStringList{"o", "output"}, Tr::tr("Write to OUT; - is standard output."), "OUT"},
            {"to", Tr::tr("Write in FORMAT, whatever the extension of OUT."), "FORMAT"},
            {"force",
             Tr::tr("Write even if a check fails, data is lost or a different kind of file is replaced.")}};
}

Result<OutputFile> outputFile(const Arguments &arguments, const QStringList &inputs)
{
    const QString file = arguments.text("output");
    if (file.isEmpty())
        return Problem{Tr::tr("-o is missing; expected the file to write, or - for standard output")};
    if (file == standardStream || file == "/dev/stdout")
        return OutputFile{standardStream, arguments.isSet("force")};
    if (isAmong(file, inputs))
        return Problem{Tr::tr("“%1” is an input too; expected another file to write").arg(file)};
    return OutputFile{file, arguments.isSet("force"), isFirstOfWildcard(file, arguments.files())};
}

QString outputFormatId(const Arguments &arguments)
{
    return (arguments.isSet("to") ? arguments.text("to") : QFileInfo(arguments.text("output")).suffix())
        .toLower();
}

Result<Output> outputChoice(const Arguments &arguments, const QStringList &inputs,
                            const QStringList &otherIds)
{
    const auto file = outputFile(arguments, inputs);
    if (!file)
        return file.error();
    if (const auto format = formatWithId(outputFormatId(arguments)); format && formatInfo(*format).writable)
        return Output{*file, *format, isAmong(file->path, arguments.files())};

    const QStringList known = writableFormatIds() + otherIds;
    if (arguments.isSet("to") || file->path == standardStream)
        return arguments.notOneOf("to", known);
    return Problem{
        Tr::tr("the extension of “%1” names no format that can be written; expected it or --to to be "
               "one of %2")
            .arg(file->path, known.join(", "))};
}

Result<> writeOutput(Console &console, const OutputFile &file, const Result<QByteArray> &bytes)
{
    if (bytes && file.path == standardStream) {
        console.write(*bytes);
        return {};
    }
    Result<> written = !bytes       ? bytes.error()
                       : file.force ? Result<>()
                                    : checkReplacing(file.path, *bytes, file.mayComeFromWildcard);
    if (written)
        written = writeFile(file.path, *bytes);
    if (!written)
        console.reportError(file.path, written.error());
    return written;
}

Result<> writeOutput(Console &console, const Output &output, std::span<const InputPuzzle> puzzles,
                     Seconds timeout)
{
    const Result<SavePlan> plan = planOf(output, puzzles, timeout);
    if (!plan)
        return writeOutput(console, output.file, plan.error());
    const QString lost = plan->losses.join(", ");
    const QString drops = Tr::tr("the format “%1” drops: %2").arg(formatInfo(output.format).name, lost);
    Result<QByteArray> bytes = plan->bytes;
    if (!output.file.force && plan->changesVerdict) {
        bytes = Problem{Tr::tr("%1; nothing was written. Write to .pbn, or use --force.").arg(drops)};
    } else if (!output.file.force && output.replacesInput && !lost.isEmpty()) {
        bytes = Problem{Tr::tr("writing over the file would drop: %1; nothing was written. Write to another "
                               "file, or use --force.")
                            .arg(lost)};
    }
    Result<> written = writeOutput(console, output.file, bytes);
    if (written && !lost.isEmpty())
        console.warn(output.file.path, {{drops}});
    return written;
}

} // namespace gridwright::cli
