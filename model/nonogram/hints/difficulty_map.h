#pragma once

#include "model/nonogram/hints/walkthrough.h"

namespace gridwright {

/// How a solver who always takes the easiest step comes to each cell.
struct DifficultyMap
{
    struct Entry
    {
        /// The share of all cells that were found before this one, from 0 to 1.
        float lateness = 0;
        Reasoning reasoning = Reasoning::WholeLine;
    };

    /// Nothing for the cells that only a guess finds.
    Grid<std::optional<Entry>> cells;
    /// Where the solver is most likely to be held up, in the order of solving: the first cell of a step
    /// that needs lookahead, or that only one line offers while a tenth of the grid is still open. Of
    /// these, the ten that open up the most.
    std::vector<Cell> bottlenecks;
    /// With Ending::Stopped, the cells that are missing may not need a guess.
    Ending ending = Ending::Stopped;
};

DifficultyMap difficultyMapOf(const Clues &clues, const Stop &stop = {}, const Progress &progress = {});

} // namespace gridwright
