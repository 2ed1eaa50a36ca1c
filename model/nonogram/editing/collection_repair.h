#pragma once

#include "model/nonogram/editing/collection_member.h"
#include "model/nonogram/repair/puzzle_repair.h"

namespace gridwright {

class CollectionDocument;

struct MemberRepair
{
    std::shared_ptr<const Puzzle> puzzle; ///< As it was.
    PuzzleRepair result;
    QString failure; ///< Translated: what to say if it is not repaired.
};

/// By the hashOfRuns() of each puzzle, since the collection may change meanwhile. Sound puzzles are left out.
using MemberRepairs = std::multimap<size_t, MemberRepair>;

MemberRepairs repairMembers(const CollectionMembers &members, RepairGoal goal, const Stop &stop,
                            const Progress &progress);

/// Makes each puzzle one grade easier (`step` -1) or harder (+1).
MemberRepairs regradeMembers(const CollectionMembers &members, int step, const Stop &stop,
                             const Progress &progress);

struct RepairReport
{
    int repaired = 0;
    QStringList problems;
};

/// One undo step, called "Repair" without an `undoText`. A puzzle that was drawn on since is left alone.
/// Among equal puzzles, those in `chosenRows` come first.
RepairReport applyRepairs(CollectionDocument &collection, MemberRepairs repairs, const QString &undoText = {},
                          const QList<int> &chosenRows = {});

} // namespace gridwright
