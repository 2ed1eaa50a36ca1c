#pragma once

#include "model/nonogram/solver/board.h"
#include "model/nonogram/solver/solutions.h"

// Bounded searches for a second solution that is mostly like the first. Finding none proves nothing.
// The board has been propagated, and ends as it began.
namespace gridwright::solver {

/// Frees the cells in and around which `hint`, a picture of any size, differs from the first solution.
void searchAroundHint(Board &board, Solutions &solutions, const Picture &hint);

/// Frees overlapping windows, from small to large.
void searchWindows(Board &board, Solutions &solutions);

} // namespace gridwright::solver
