#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/clues.h"
#include "model/nonogram/solver/ink_set.h"

namespace gridwright {

/// Leaves each cell of one line exactly the inks that it has in some arrangement of the clue that
/// agrees with `cells`. If there is no such arrangement, returns false and changes nothing.
[[nodiscard]] bool settleLine(const Clue &clue, std::span<InkSet> cells);

enum class LogicOutcome {
    Solved,        ///< Every cell is settled, and the picture fits the clues.
    Stuck,         ///< Nothing more follows.
    Contradiction, ///< No solution agrees with the position, which is left as it was.
    Stopped,       ///< The position holds what was deduced so far.
};

/// Settles rows and columns until nothing changes. `position` has the size of `clues`.
LogicOutcome applyLineLogic(const Clues &clues, Position &position, const Stop &stop = {});

/// Line logic, and then, until nothing changes: assumes each ink of each open cell, follows line
/// logic, and keeps what a contradiction or all of the cell's inks force.
LogicOutcome applyLookahead(const Clues &clues, Position &position, const Stop &stop = {});

/// Line logic from nothing, on clues that have a solution, in sweeps: all lines of one axis, then all of
/// the other. Before each, `mayGoOn` gets the number of open cells, and can end the work as if stuck.
LogicOutcome sweepLines(const Clues &clues, Axis first, const std::function<bool(int)> &mayGoOn,
                        const Stop &stop = {});

} // namespace gridwright
