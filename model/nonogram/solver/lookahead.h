#pragma once

#include "model/nonogram/solver/board.h"
#include "model/nonogram/solver/solutions.h"

#include <limits>

namespace gridwright::solver {

/// Probes the open cells of a board. It remembers which lines each probe used, and repeats a probe only
/// after one of those has changed. A copy can go on inside a trial, which is how search uses it.
class Lookahead
{
public:
    /// The board has been propagated. A probe that happens to solve it is offered to `solutions`, if given.
    explicit Lookahead(Board &board, Solutions *solutions = nullptr);

    /// Probes until nothing more follows. Also counts as stopped when there are enough solutions.
    /// It gives up, as if stuck, after `patience` units of work without a deduction.
    LogicOutcome run(std::int64_t patience = std::numeric_limits<std::int64_t>::max());

    /// Narrows a cell, follows line logic, and goes on probing.
    LogicOutcome assume(Cell cell, InkSet inks);

    struct Branch
    {
        Cell cell;
        Ink ink; ///< The ink to try first.
    };
    /// When stuck: the cell whose probes settle most on all sides.
    Branch bestBranch() const;

private:
    struct Probe
    {
        Cell cell;
        LineSet lines;
        int deductionsSeen = -1; ///< How many had been made when it last ran.
        float score = 0;
        Ink mildestInk = backgroundInk;
    };

    bool isStale(const Probe &probe) const;
    LogicOutcome examine(Probe &probe);
    LogicOutcome propagate();

    Board &m_board;
    Solutions *m_solutions;
    std::int64_t m_workAtLastDeduction;
    std::vector<Probe> m_probes;
    std::vector<LineSet> m_changedSince{1}; ///< By the number of deductions made until then.
    std::vector<Board::Removal> m_common;
};

} // namespace gridwright::solver
