#pragma once

#include "model/nonogram/solver/board.h"
#include "model/nonogram/solver/solutions.h"

#include <memory>

namespace gridwright::solver {

enum class SearchOutcome {
    Exhausted,  ///< Every solution has been offered.
    Unfinished, ///< Out of budget, stopped, or there are enough solutions.
};

/// Hands what is open on a board to CaDiCaL.
class SatSearch
{
public:
    /// Whether the formula of a propagated board would keep within the memory bound. False if stopped.
    static bool fits(const Board &board);

    /// Encodes the board as it is now. The search starts from `guess`, which may be empty.
    SatSearch(const Board &board, const Picture &guess, Solutions &solutions);
    ~SatSearch();

    /// Searches until one solution takes so many conflicts, or it has the first, or enough. It can be called
    /// again.
    SearchOutcome run(int conflicts);

    /// Fixes the cells to `guess`, and frees those that cause a conflict until a solution comes or
    /// one attempt takes so many conflicts.
    void runNear(const Picture &guess, int conflicts);

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace gridwright::solver
