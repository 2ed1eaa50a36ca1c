#pragma once

#include "app/cli/command.h"
#include "app/cli/formats/puzzle_input.h"
#include "app/cli/formats/puzzle_output.h"
#include "model/nonogram/publish/output.h"

/// The outputs of `convert` that are printed rather than stored.
namespace gridwright::cli {

/// pdf, svg and png.
QStringList sheetFormatIds();
std::optional<SheetFormat> sheetFormatWithId(const QString &id);
QList<QCommandLineOption> sheetOptions();

struct SheetOutput
{
    OutputFile file;
    SheetFormat format = SheetFormat::Pdf;
    SheetOptions options;
    bool barePicture = false;
};

/// A Problem is a usage error.
Result<SheetOutput> sheetOutput(const Arguments &arguments, SheetFormat format);

/// Warns of each puzzle that is not proven unique within the timeout. If a solution that was asked for
/// is missing, the sheets are written all the same, and that counts as success.
ExitCode writeSheets(Console &console, const SheetOutput &output, std::vector<InputPuzzle> inputs,
                     Seconds timeout);

} // namespace gridwright::cli
