#pragma once

#include "model/nonogram/hints/mistakes.h"
#include "model/nonogram/hints/step.h"

namespace gridwright {

/// Why a hint has no cells to offer.
enum class NoHintReason {
    Solved,
    SeveralSolutions, ///< Only a guess remains, and the clues have more than one solution.
    NeedsGuess,       ///< Only a guess remains, and it may turn out wrong.
    NoSolution,       ///< The clues are at fault, not the marks.
    DeadEnd, ///< The marks and the clues contradict each other, but which mark is wrong is not known.
    Stopped,
};

using Hint = std::variant<Step, Mistake, NoHintReason>;

/// How much of a hint has been told.
enum class HintStage { Where, Why, Cells };

/// A mistake in `marks` if there is one, and else the easiest step from them. Each cell of `marks` is
/// settled or wholly open. `analysis` may be empty; it grows as needed, and is unreliable after a stop.
Hint findHint(const Clues &clues, const Position &marks, ClueAnalysis &analysis, const Stop &stop = {});

} // namespace gridwright
