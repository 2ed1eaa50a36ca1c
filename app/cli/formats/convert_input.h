#pragma once

#include "app/cli/command.h"
#include "app/cli/formats/puzzle_input.h"

/// The inputs of `convert`, which may be images as well as puzzles.
namespace gridwright::cli {

QList<QCommandLineOption> imageOptions();

struct ConvertInput
{
    ExitCode code = ExitCode::Success; ///< Any other has been reported, and leaves no puzzles.
    std::vector<InputPuzzle> puzzles;
};

/// The puzzles of all files, with images imported. A Problem is a usage error.
Result<ConvertInput> readPuzzlesAndImages(const Arguments &arguments, Seconds timeout, Console &console);

} // namespace gridwright::cli
