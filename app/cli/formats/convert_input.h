#pragma once

#include "app/cli/command.h"
#include "app/cli/formats/puzzle_input.h"
#include "model/nonogram/imaging/sizing.h"

/// The inputs of `convert`, which may be images as well as puzzles.
namespace gridwright::cli {

QList<QCommandLineOption> imageOptions();

struct ConvertInput
{
    ExitCode code = ExitCode::Success; ///< Any other has been reported, and leaves no puzzles.
    std::vector<InputPuzzle> puzzles;
};

/// The puzzles of all files, with images imported. A Problem is a usage error.
/// Images are drawn by `sizes`, if that is given and `--size` is not.
Result<ConvertInput> readPuzzlesAndImages(const Arguments &arguments, const std::optional<SizeRule> &sizes,
                                          Seconds timeout, Console &console);

} // namespace gridwright::cli
