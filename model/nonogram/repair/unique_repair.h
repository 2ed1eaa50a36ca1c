#pragma once

#include "model/nonogram/repair/repair_search.h"

namespace gridwright::solver {

/// Looks for a repair that is merely unique and shorter than the search's best, until progress ends.
/// Without a best one, it looks for any. Returns false if it has proved that the locks allow none.
bool repairToUnique(RepairSearch &search);

} // namespace gridwright::solver
