#include "model/nonogram/repair/puzzle_repair.h"

#include "model/base/tr.h"

namespace gridwright {

QString PuzzleRepair::doubt() const
{
    return ofClues && ofClues->kind == Verdict::Kind::Ambiguous
               ? Tr::tr("the file has no picture; repairing one of several solutions")
               : QString();
}

PuzzleRepair solveAndRepair(const Puzzle &puzzle, RepairGoal goal,
                            const std::function<void(RepairRequest &)> &adjust, const Stop &stop,
                            const Progress &progress)
{
    PuzzleRepair result;
    // Part of the time is kept for the repair: a solution will do, even if the verdict is undecided.
    if (!puzzle.picture)
        result.ofClues = checkClues(puzzle.clues, stop.within(stop.remaining() * 0.75));
    if (result.lacksSolution()) {
        result.repair.finished = result.ofClues->kind == Verdict::Kind::None;
        return result;
    }
    RepairRequest request =
        RepairRequest::of(puzzle, puzzle.picture ? *puzzle.picture : result.ofClues->solutions.front(), goal);
    adjust(request);
    result.repair = repair(request, stop, progress);
    return result;
}

} // namespace gridwright
