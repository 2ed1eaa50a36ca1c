#include "app/cli/formats/puzzle_output.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"

#include <QFileInfo>

#include <filesystem>

namespace gridwright::cli {

namespace {

/// Also through a link, or by another spelling of the path.
bool isAmong(const QString &output, const QStringList &inputs)
{
    const QFileInfo target(output);
    return output != standardStream && target.isFile()
           && std::ranges::any_of(inputs, [&](const QString &input) {
                  std::error_code ignored;
                  return std::filesystem::equivalent(
                      QFileInfo(input == standardStream ? "/dev/stdin" : input).filesystemFilePath(),
                      target.filesystemFilePath(), ignored);
              });
}

} // namespace

QList<QCommandLineOption> outputOptions()
{
    return {{QStringList{"o", "output"}, Tr::tr("Write to OUT; - is standard output."), "OUT"},
            {"to", Tr::tr("Write FORMAT instead of going by the extension of OUT."), "FORMAT"}};
}

Result<QString> outputFile(const Arguments &arguments, const QStringList &inputs)
{
    const QString file = arguments.text("output");
    if (file.isEmpty())
        return Problem{Tr::tr("-o is missing; expected the file to write, or - for standard output")};
    if (file == standardStream || file == "/dev/stdout")
        return standardStream;
    if (isAmong(file, inputs))
        return Problem{Tr::tr("“%1” is an input too; expected another file to write").arg(file)};
    return file;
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
        return Output{*file, *format, isAmong(*file, arguments.files())};

    const QStringList known = writableFormatIds() + otherIds;
    if (arguments.isSet("to") || *file == standardStream)
        return arguments.notOneOf("to", known);
    return Problem{
        Tr::tr("the extension of “%1” names no format that can be written; expected it or --to to be "
               "one of %2")
            .arg(*file, known.join(", "))};
}

Result<> writeOutput(Console &console, const QString &file, const Result<QByteArray> &bytes)
{
    if (bytes && file == standardStream) {
        console.write(*bytes);
        return {};
    }
    Result<> written = bytes ? writeFile(file, *bytes) : bytes.error();
    if (!written)
        console.reportError(file, written.error(), false);
    return written;
}

Result<> writeOutput(Console &console, const Output &output, std::span<const Puzzle> puzzles)
{
    const auto old = output.replacesInput ? readPuzzleFile(output.file) : Problem{};
    if (old && old->hasUndecodableBytes) {
        return writeOutput(
            console, output.file,
            Problem{Tr::tr("writing over the file would destroy its text that is not valid UTF-8; "
                           "write to another file, or convert this one to UTF-8 first")});
    }
    const bool keepsSurroundings = old && old->format == output.format && puzzles.size() == 1;
    const Result<QByteArray> bytes =
        keepsSurroundings ? replacePuzzle(*old, 0, puzzles.front()) : writePuzzles(output.format, puzzles);
    if (Result<> written = writeOutput(console, output.file, bytes); !written)
        return written;
    if (const QStringList unread = old ? old->origins.front().unread : QStringList(); !unread.isEmpty())
        console.warn(output.file, {{Tr::tr("writing over the file drops: %1").arg(unread.join(", "))}});

    QStringList lost;
    for (const Puzzle &puzzle : puzzles)
        lost << losses(output.format, puzzle);
    lost.removeDuplicates();
    if (!lost.isEmpty()) {
        console.warn(
            output.file,
            {{Tr::tr("the format “%1” drops: %2").arg(formatInfo(output.format).name, lost.join(", "))}});
    }
    return {};
}

} // namespace gridwright::cli
