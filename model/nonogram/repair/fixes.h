#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/clues.h"

namespace gridwright {

/// A change of one cell, and what it achieves.
struct Fix
{
    Cell cell;
    Ink ink = backgroundInk;
    int openAfter = 0; ///< The cells that line logic leaves open after the change.

    bool operator==(const Fix &) const = default;
};

struct FixRanking
{
    int openBefore = 0;
    /// The best change of each cell that has a helpful one: those that leave the fewest cells open
    /// first, and among equals those on an outline.
    std::vector<Fix> fixes;
    /// False if time ran out before every change was tried.
    bool complete = true;
};

/// Tries each ink in the unlocked cells that line logic leaves open, and in those next to them.
FixRanking bestFixes(const Picture &picture, int inkCount, const std::vector<Cell> &lockedCells,
                     const Stop &stop = {}, const Progress &progress = {}, const Givens &givens = {});

} // namespace gridwright
