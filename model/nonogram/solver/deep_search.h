#pragma once

#include "model/nonogram/solver/sat_search.h"

namespace gridwright::solver {

/// Searches what lookahead left open, until there are enough solutions, there are no more, or the board's
/// stop comes. Guessing and SAT take turns, since the first is far quicker to find solutions where there
/// are many, and only the second can prove anything. The board passes SatSearch::fits().
SearchOutcome searchDeeply(Board &board, Solutions &solutions);

} // namespace gridwright::solver
