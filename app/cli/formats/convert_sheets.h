#pragma once

#include "app/cli/command.h"
#include "app/cli/formats/puzzle_input.h"
#include "model/print/sheet.h"

/// The outputs of `convert` that are printed rather than stored.
namespace gridwright::cli {

/// pdf, svg and png.
QStringList sheetFormatIds();
QList<QCommandLineOption> sheetOptions();

struct SheetOutput
{
    QString file;
    QString formatId;
    SheetOptions options;
    bool barePicture = false;
};

/// A Problem is a usage error.
Result<SheetOutput> sheetOutput(const Arguments &arguments);

/// Warns of each puzzle that is not proven unique within the timeout.
ExitCode writeSheets(Console &console, const SheetOutput &output, std::vector<InputPuzzle> inputs,
                     Seconds timeout);

} // namespace gridwright::cli
