#include "model/solver/repair_search.h"

namespace gridwright::solver {

namespace {

constexpr std::size_t mostCellsToConsider = 500;
constexpr int neighbourCount = 8;
// One speck is worse than any number of changes on outlines that are merely less snug.
constexpr int speckBlemish = 1000;

} // namespace

RepairSearch::RepairSearch(Draft &draft, const Progress &progress)
    : m_draft(draft), m_progress(progress), m_time(draft.stop().remaining())
{}

void RepairSearch::record(Verdict::Logic logic)
{
    Found found{m_draft.changes(), logic, 0};
    for (const Change change : found.changes) {
        const int kin = kinship(m_draft.picture(), change);
        found.blemish += kin == 0 ? speckBlemish : neighbourCount - kin;
    }
    const auto costOf = [](const Found &one) { return std::pair(one.changes.size(), one.blemish); };
    if (!m_best || costOf(found) < costOf(*m_best))
        m_best = std::move(found);
}

std::vector<Fix> RepairSearch::rank(std::vector<Change> changes, std::size_t most)
{
    if (changes.size() > most)
        keepSample(changes, most, m_random);
    std::vector<Fix> fixes = m_draft.evaluate(std::move(changes));
    keepSample(fixes, fixes.size(), m_random);
    std::ranges::stable_sort(fixes, {}, &Fix::openAfter);
    report();
    return fixes;
}

std::vector<Change> RepairSearch::changesAgainst(std::vector<Cell> cells, bool isDesperate)
{
    if (cells.size() > mostCellsToConsider)
        keepSample(cells, mostCellsToConsider, m_random);
    std::vector<Change> changes = isDesperate ? std::vector<Change>() : m_draft.changesAround(cells);
    return changes.empty() ? m_draft.changesInLineWith(cells) : changes;
}

void RepairSearch::report(double share)
{
    if (!m_progress || m_time <= Seconds(0))
        return;
    m_reported = std::clamp(std::max(share, 1 - m_draft.stop().remaining() / m_time), m_reported, 1.0);
    m_progress(m_reported);
}

} // namespace gridwright::solver
