#include "model/nonogram/repair/repair_search.h"

namespace gridwright::solver {

namespace {

constexpr std::size_t mostCellsToConsider = 500;
// All inks in all cells of that many long lines would take hundreds of megabytes.
constexpr std::size_t mostCellsInLines = 2500;
// One speck is worse than any number of changes on outlines that merely blend in less well.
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

std::vector<Change> RepairSearch::changesAgainst(std::vector<Cell> cells, Scope scope)
{
    if (cells.size() > mostCellsToConsider)
        keepSample(cells, mostCellsToConsider, m_random);
    std::vector<Cell> places = scope == Scope::Nearby ? m_draft.unlockedAround(cells) : std::vector<Cell>();
    if (places.empty()) {
        places = m_draft.unlockedInLineWith(cells);
        if (places.size() > mostCellsInLines)
            keepSample(places, mostCellsInLines, m_random);
    }
    return m_draft.changesOf(places);
}

void RepairSearch::report(double share)
{
    if (!m_progress || m_time <= Seconds(0))
        return;
    m_reported = std::clamp(std::max(share, 1 - m_draft.stop().remaining() / m_time), m_reported, 1.0);
    m_progress(m_reported);
}

} // namespace gridwright::solver
