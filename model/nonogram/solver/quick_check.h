#pragma once

#include "model/nonogram/solver/verdict.h"

namespace gridwright {

struct QuickCheck
{
    Verdict::Kind kind = Verdict::Kind::Undecided;
    std::int64_t work = 0;                       ///< What it used of the budget.
    Verdict::Logic logic = Verdict::Logic::Line; ///< When unique.
};

/// Like checkClues(), but limited by units of work and not by a clock, so that it gives the same answer on
/// every machine. Without `searches`, it ends with line logic.
QuickCheck quickCheck(const Clues &clues, bool searches, std::int64_t budget, const Stop &stop);

} // namespace gridwright
