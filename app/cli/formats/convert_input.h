#pragma once

#include "app/cli/formats/puzzle_input.h"

/// The inputs of `convert`, which may be images as well as puzzles.
namespace gridwright::cli {

QList<QCommandLineOption> imageOptions();

/// Reads all FILEs. Nothing means that errors have been reported; a Problem is a usage error.
Result<std::optional<std::vector<InputPuzzle>>> readPuzzlesAndImages(const Arguments &arguments,
                                                                     Console &console);

} // namespace gridwright::cli
