#pragma once

#include "model/nonogram/repair/regrade.h"

namespace gridwright {

struct PuzzleRepair
{
    Repair repair;
    std::optional<Verdict> ofClues; ///< If the puzzle had no picture, so that it was solved first.

    bool lacksSolution() const { return ofClues && ofClues->solutions.empty(); }
    /// Translated, and empty unless the picture that was repaired may not be the author's.
    QString doubt() const;
};

/// Repairs the puzzle's picture, or else a solution of its clues. `adjust` has the last word on the request.
PuzzleRepair solveAndRepair(const Puzzle &puzzle, RepairGoal goal,
                            const std::function<void(RepairRequest &)> &adjust, const Stop &stop,
                            const Progress &progress = {});

/// Likewise with regrade(). A grade that is out of reach gives a finished repair that is not repaired.
/// `adjust` may be empty.
PuzzleRepair solveAndRegrade(const Puzzle &puzzle, Grade target,
                             const std::function<void(RepairRequest &)> &adjust, const Stop &stop,
                             const Progress &progress = {});

} // namespace gridwright
