#pragma once

#include "model/nonogram/solver/ink_set.h"
#include "model/nonogram/solver/verdict.h"

namespace gridwright {

/// What has been worked out from a puzzle's clues alone. It tells mistakes from right marks without
/// a look at the picture, and is worth keeping from one hint to the next.
struct ClueAnalysis
{
    /// What all solutions have in common, as far as is known. Empty before the first look.
    Position certain;
    /// Missing until the clues have been studied in depth.
    std::optional<Verdict> verdict;
};

/// Line logic alone, which is quick.
ClueAnalysis analyzeByLineLogic(const Clues &clues, const Stop &stop = {});

/// Solves the puzzle, but gives up on a very hard one after some seconds.
ClueAnalysis analyzeInDepth(const Clues &clues, const Stop &stop = {});

} // namespace gridwright
