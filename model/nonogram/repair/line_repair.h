#pragma once

#include "model/nonogram/repair/repair_search.h"

// The stages of making a picture line-solvable. Each records what it finds in the search.
namespace gridwright::solver {

/// Finishes the draft in a moment, with far too many changes. False if the locks or constraints prevent that.
bool repairCrudely(RepairSearch &search);

/// Makes the change that leaves the fewest cells open, again and again. At the start and at growing
/// intervals, it also finishes the job crudely, so that there is a valid repair whenever time runs out.
/// Only locks, constraints or a stop can leave it without one.
void repairGreedily(RepairSearch &search);

/// Goes on greedily from the draft as it is, and takes back what is not needed. False if that takes more than
/// `mostChanges`, or if it is stuck or stopped.
bool finishGreedily(RepairSearch &search, int mostChanges);

/// Trades changes for others in search of a repair with fewer. Without a repair to start from, it looks for
/// any.
class ChangeExchanger
{
public:
    explicit ChangeExchanger(RepairSearch &search);

    /// Goes on for so much work, from the search's best if that has improved. False once progress has ended.
    bool trade(std::int64_t work);

private:
    std::vector<Change> withoutResting(std::vector<Change> changes);
    bool takeOneBack();
    std::optional<int> applyFirst(const std::vector<Fix> &fixes);

    RepairSearch &m_search;
    Grid<int> m_restsUntil;
    Grid<int> m_missed; ///< How many cells were open without a change, when that was last tried.
    std::size_t m_bestCount = 0;
    int m_step = 0;
    int m_lastGain = 0;
    std::int64_t m_workAtGain = 0;
};

/// Where `other`, a repaired picture, does with fewer changes than the best repair, takes that part if it
/// works.
void adoptShorterParts(RepairSearch &search, const Picture &other);

/// Moves each change of the best repair to the least visible place where it still works.
void polish(RepairSearch &search);

} // namespace gridwright::solver
