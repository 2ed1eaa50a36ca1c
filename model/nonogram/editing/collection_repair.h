#pragma once

#include "model/nonogram/editing/collection_changes.h"
#include "model/nonogram/repair/puzzle_repair.h"

namespace gridwright {

/// Those that have one solution already stay as they are.
MemberChanges repairMembers(const CollectionMembers &members, RepairGoal goal, const Stop &stop,
                            const Progress &progress);

/// Makes each puzzle one grade easier (`step` -1) or harder (+1).
MemberChanges regradeMembers(const CollectionMembers &members, int step, const Stop &stop,
                             const Progress &progress);

} // namespace gridwright
