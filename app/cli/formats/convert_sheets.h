#pragma once

#include "app/cli/command.h"
#include "app/cli/formats/puzzle_input.h"
#include "app/cli/formats/puzzle_output.h"
#include "model/nonogram/publish/exporters.h"

/// The outputs of `convert` that are published rather than stored.
namespace gridwright::cli {

/// The extensions of the exporters.
QStringList sheetFormatIds();

QList<QCommandLineOption> sheetOptions();

struct SheetOutput
{
    OutputFile file;
    Exporter exporter;
    SheetOptions asked; ///< The defaults, changed as the options ask.
    std::optional<OutputFile> cover;
};

/// For one of sheetFormatIds(). A Problem is a usage error.
Result<SheetOutput> sheetOutput(const Arguments &arguments, const QString &extension);

/// Warns of each flaw. A book or a web page with a puzzle that is not proven unique within the timeout is
/// written only if that is forced.
ExitCode writeSheets(const Arguments &arguments, Console &console, const SheetOutput &output,
                     std::vector<InputPuzzle> inputs, Seconds timeout);

} // namespace gridwright::cli
