#pragma once

#include "app/cli/command.h"
#include "app/cli/formats/puzzle_input.h"
#include "model/nonogram/solver/verdict.h"

namespace gridwright::cli {

/// Solves clues to give the puzzle a picture, and warns if it may not be the author's. Any code but
/// Success means that there is none, and that this has been reported.
ExitCode solveForPicture(InputPuzzle &input, Seconds timeout, Console &console);

} // namespace gridwright::cli
