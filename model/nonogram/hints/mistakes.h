#pragma once

#include "model/nonogram/hints/clue_analysis.h"

namespace gridwright {

/// Marks that no solution has.
struct Mistake
{
    enum class Kind {
        BrokenLine, ///< The line's clue no longer fits.
        WrongMark,  ///< The line's clue still fits, but the other clues rule the marks out.
        Conflict,   ///< A guess that conflicts with the other marks.
    };

    Kind kind = Kind::WrongMark;
    Line line;
    std::vector<Cell> cells; ///< In `line`; at least one.
    int elsewhere = 0;       ///< The wrong marks known outside `line`.
};

/// Deepens `analysis` only if `marks` go beyond what it knows. In a puzzle with several solutions, a conflict
/// that takes seconds of search to prove is missed. Clues without a solution have no mistakes.
std::optional<Mistake> findMistake(const Clues &clues, const Position &marks, ClueAnalysis &analysis,
                                   const Stop &stop);

} // namespace gridwright
