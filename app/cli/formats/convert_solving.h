#pragma once

#include "app/cli/command.h"
#include "app/cli/formats/puzzle_input.h"
#include "model/nonogram/solver/verdict.h"

namespace gridwright::cli {

/// Checks a puzzle, starting from its picture if it has one, and shows progress meanwhile.
Verdict verdictOf(const InputPuzzle &input, Seconds timeout, Console &console);

/// The verdict in a sentence, with the reason if there is no solution.
QString describeVerdict(const Verdict &verdict);

/// Solves clues to give the puzzle a picture, and warns if it may not be the author's. Any code but
/// Success means that there is none, and that this has been reported.
ExitCode solveForPicture(InputPuzzle &input, Seconds timeout, Console &console);

} // namespace gridwright::cli
