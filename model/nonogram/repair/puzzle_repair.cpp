#include "model/nonogram/repair/puzzle_repair.h"

#include "model/base/tr.h"

namespace gridwright {

QString PuzzleRepair::doubt() const
{
    return ofClues && ofClues->kind == Verdict::Kind::Ambiguous
               ? Tr::tr("the file has no picture; repairing one of several solutions")
               : QString();
}

namespace {

PuzzleRepair solveAndChange(const Puzzle &puzzle, RepairGoal goal,
                            const std::function<void(RepairRequest &)> &adjust, const Stop &stop,
                            const std::function<Repair(const RepairRequest &)> &change)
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
    if (adjust)
        adjust(request);
    result.repair = change(request);
    return result;
}

} // namespace

PuzzleRepair solveAndRepair(const Puzzle &puzzle, RepairGoal goal,
                            const std::function<void(RepairRequest &)> &adjust, const Stop &stop,
                            const Progress &progress)
{
    return solveAndChange(puzzle, goal, adjust, stop,
                          [&](const RepairRequest &request) { return repair(request, stop, progress); });
}

PuzzleRepair solveAndRegrade(const Puzzle &puzzle, Grade target,
                             const std::function<void(RepairRequest &)> &adjust, const Stop &stop,
                             const Progress &progress)
{
    return solveAndChange(puzzle, RepairGoal::Unique, adjust, stop, [&](const RepairRequest &request) {
        std::optional<Repair> found = regrade(request, target, stop, progress);
        return found ? std::move(*found) : Repair{.finished = !stop.requested()};
    });
}

} // namespace gridwright
