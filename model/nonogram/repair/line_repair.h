#pragma once

#include "model/nonogram/repair/repair_search.h"

// The stages of making a picture line-solvable. Each records what it finds in the search.
namespace gridwright::solver {

/// Makes the change that leaves the fewest cells open, again and again. At the start and at growing
/// intervals, it also finishes the job crudely, so that there is a valid repair whenever time runs out.
/// Only locks or a stop can leave it without one.
void repairGreedily(RepairSearch &search);

/// Trades changes for others in search of a repair with fewer, until progress ends or `stop` comes.
/// Without a repair to start from, it looks for any.
void shortenRepair(RepairSearch &search, const Stop &stop);

} // namespace gridwright::solver
