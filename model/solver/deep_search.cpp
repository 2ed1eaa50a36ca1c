#include "model/solver/deep_search.h"

#include "model/solver/beliefs.h"
#include "model/solver/nearby.h"

namespace gridwright::solver {

namespace {

// SAT's turns grow faster than the guesses do, so that it gets most of the time of a hard proof.
constexpr double firstSweeps = 100;
constexpr double sweepGrowth = 1.1;
constexpr double firstConflicts = 100;
constexpr double conflictGrowth = 1.3;
constexpr double largestTurn = 1e8;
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
    for (double conflicts = firstConflicts; !isOver();
         conflicts = std::min(conflicts * conflictGrowth, largestTurn)) {
        const Picture guess = beliefs.guess(static_cast<int>(sweeps), random);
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
