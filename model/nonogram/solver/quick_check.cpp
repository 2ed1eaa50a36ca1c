#include "model/nonogram/solver/quick_check.h"

#include "model/nonogram/solver/lookahead.h"
#include "model/nonogram/solver/sat_search.h"

namespace gridwright {

using namespace solver;

namespace {

/// The SAT solver counts conflicts, and its formula grows with the open cells.
constexpr int quickConflicts = 300;
constexpr std::int64_t satWorkPerOpenCell = 5000;

/// Whether all solutions are known afterwards.
bool searchBriefly(Board &board, Solutions &solutions)
{
    if (board.spend(satWorkPerOpenCell * board.openCount()) || !SatSearch::fits(board))
        return false;
    SatSearch sat(board, {}, solutions);
    for (int turn = 0; turn < 2 && !solutions.areEnough(); ++turn) {
        if (sat.run(quickConflicts) == SearchOutcome::Exhausted)
            return true;
    }
    return false;
}

} // namespace

QuickCheck quickCheck(const Clues &clues, bool searches, std::int64_t budget, const Stop &stop)
{
    Board board(clues, stop);
    board.limitWork(budget);
    Solutions solutions(clues, stop);
    LogicOutcome outcome = board.propagate();
    const Verdict::Logic logic =
        outcome == LogicOutcome::Solved ? Verdict::Logic::Line : Verdict::Logic::Lookahead;
    if (outcome == LogicOutcome::Stuck && searches)
        outcome = Lookahead(board, &solutions).run();
    if (outcome == LogicOutcome::Solved)
        return {Verdict::Kind::Unique, board.work(), logic};

    const bool isExhausted =
        outcome == LogicOutcome::Contradiction
        || (outcome == LogicOutcome::Stuck && searches && searchBriefly(board, solutions));
    const Verdict::Kind kind = solutions.areEnough() ? Verdict::Kind::Ambiguous
                               : !isExhausted        ? Verdict::Kind::Undecided
                               : solutions.isEmpty() ? Verdict::Kind::None
                                                     : Verdict::Kind::Unique;
    return {kind, std::min(board.work(), budget), Verdict::Logic::Search};
}

} // namespace gridwright
