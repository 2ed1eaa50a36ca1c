#include "model/nonogram/solver/lookahead.h"

// Lookahead, also called probing, is for when no single line gives anything more. A probe takes one open
// cell, assumes each of its inks in turn, and follows line logic from there. It can learn two things:
//
// - If an ink leads to a contradiction, the cell does not have that ink.
// - If all inks rule out the same candidate elsewhere, that candidate goes, since one of them is right.
//
// Neither is a guess, so no solution is ever lost. Assumptions are not nested.
//
// Most probes learn nothing, and repeating them all after each deduction would take most of the time. But a
// probe's result depends only on the lines that it visited. So each probe records those, and is stale only
// once one of them has changed. The record may name too many lines, which only costs a needless probe.
//
// A probe that learns nothing still shows how much each ink would settle. Search branches on the cell with
// the largest product of the least and the most, so that both branches get much smaller. It first tries the
// ink that settles least, which leaves the most room for a solution.

namespace gridwright::solver {

Lookahead::Lookahead(Board &board, Solutions *solutions)
    : m_board(board), m_solutions(solutions), m_workAtLastDeduction(board.work())
{
    const std::vector<Cell> cells = board.openCells();
    m_probes.reserve(cells.size());
    for (const Cell cell : cells)
        m_probes.push_back({cell});
}

LogicOutcome Lookahead::run(std::int64_t patience)
{
    for (int before = -1; before != m_board.surplus();) {
        before = m_board.surplus();
        for (Probe &probe : m_probes) {
            if (!isStale(probe))
                continue;
            if (m_board.work() - m_workAtLastDeduction > patience)
                return LogicOutcome::Stuck;
            if (const LogicOutcome outcome = examine(probe); outcome != LogicOutcome::Stuck)
                return outcome;
        }
        std::erase_if(m_probes, [](const Probe &probe) { return probe.score < 0; });
        if (m_board.spend(std::ssize(m_probes) / 8))
            return LogicOutcome::Stopped;
    }
    return LogicOutcome::Stuck;
}

LogicOutcome Lookahead::assume(Cell cell, InkSet inks)
{
    m_board.keep(cell, inks);
    const LogicOutcome outcome = propagate();
    return outcome == LogicOutcome::Stuck ? run() : outcome;
}

Lookahead::Branch Lookahead::bestBranch() const
{
    const Probe &best = *std::ranges::max_element(m_probes, {}, &Probe::score);
    return {best.cell, best.mildestInk};
}

bool Lookahead::isStale(const Probe &probe) const
{
    return probe.deductionsSeen < 0 || probe.lines.intersects(m_changedSince[probe.deductionsSeen]);
}

LogicOutcome Lookahead::examine(Probe &probe)
{
    const InkSet inks = m_board.at(probe.cell);
    probe = {.cell = probe.cell, .deductionsSeen = static_cast<int>(m_changedSince.size()) - 1, .score = -1};
    if (inks.isSettled())
        return LogicOutcome::Stuck;

    const int surplus = m_board.surplus();
    int leastGain = surplus + 1;
    int mostGain = 0;
    for (const Ink ink : inks) {
        std::optional<Board::Trial> trial(m_board);
        m_board.keep(probe.cell, InkSet::only(ink));
        const LogicOutcome outcome = m_board.propagate();
        probe.lines |= m_board.visitedLines();
        if (outcome == LogicOutcome::Solved && m_solutions)
            m_solutions->offer(m_board.picture());
        if (outcome == LogicOutcome::Stopped || (m_solutions && m_solutions->areEnough()))
            return LogicOutcome::Stopped;
        if (outcome == LogicOutcome::Contradiction) {
            trial.reset();
            probe.score = 0;
            m_board.keep(probe.cell, inks.without(ink));
            return propagate();
        }

        const int gain = surplus - m_board.surplus();
        if (gain < leastGain)
            probe.mildestInk = ink;
        leastGain = std::min(leastGain, gain);
        mostGain = std::max(mostGain, gain);
        if (ink == inks.first()) {
            m_common.assign(trial->removals().begin(), trial->removals().end());
        } else {
            for (Board::Removal &removal : m_common)
                removal.bits = m_board.missing(removal);
            std::erase_if(m_common, [](const Board::Removal &removal) { return removal.bits == 0; });
        }
    }
    probe.score = static_cast<float>(leastGain) * static_cast<float>(mostGain);
    if (m_common.empty())
        return LogicOutcome::Stuck;
    for (const Board::Removal &removal : m_common)
        m_board.remove(removal);
    return propagate();
}

LogicOutcome Lookahead::propagate()
{
    const LogicOutcome outcome = m_board.propagate();
    if (outcome != LogicOutcome::Stuck)
        return outcome;
    m_workAtLastDeduction = m_board.work();
    const LineSet changed = m_board.visitedLines();
    // Each set contains all later ones, so this ends early.
    for (auto since = m_changedSince.rbegin(); since != m_changedSince.rend() && !since->contains(changed);
         ++since)
        *since |= changed;
    m_changedSince.emplace_back();
    return outcome;
}

} // namespace gridwright::solver
