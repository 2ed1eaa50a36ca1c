#include "model/nonogram/solver/deep_search.h"

#include "model/nonogram/solver/beliefs.h"
#include "model/nonogram/solver/nearby.h"

namespace gridwright::solver {

namespace {

// SAT's turns grow faster than the guesses do, so that it gets most of the time of a hard proof.
constexpr double firstSweeps = 100;
constexpr double sweepGrowth = 1.1;
constexpr double firstConflictsPerWork = 1.0 / 3000; // Per unit of the guess before.
constexpr double conflictGrowth = 1.15;
constexpr double shortestTurn = 100;
constexpr double longestTurn = 1e8;
constexpr int conflictsNearGuess = 300;

} // namespace

SearchOutcome searchDeeply(Board &board, Solutions &solutions)
{
    Beliefs beliefs(board);
    Random random(1);
    std::optional<SatSearch> sat;
    bool hasSearchedWindows = !solutions.isEmpty();
    const auto isOver = [&] {
        if (!solutions.isEmpty() && !std::exchange(hasSearchedWindows, true))
            searchWindows(board, solutions);
        return solutions.areEnough() || board.stop().requested();
    };

    double sweeps = firstSweeps;
    for (double conflictsPerWork = firstConflictsPerWork; !isOver(); conflictsPerWork *= conflictGrowth) {
        const std::int64_t workBefore = board.work();
        const Picture guess = beliefs.guess(static_cast<int>(sweeps), random);
        const double conflicts = std::clamp(conflictsPerWork * static_cast<double>(board.work() - workBefore),
                                            shortestTurn, longestTurn);
        sweeps *= sweepGrowth;
        solutions.offer(guess);
        if (isOver())
            break;
        if (!sat)
            sat.emplace(board, solutions.isEmpty() ? guess : solutions.first(), solutions);
        if (solutions.isEmpty())
            sat->runNear(guess, conflictsNearGuess);
        if (!isOver() && sat->run(static_cast<int>(conflicts)) == SearchOutcome::Exhausted)
            return SearchOutcome::Exhausted;
    }
    return SearchOutcome::Unfinished;
}

} // namespace gridwright::solver
