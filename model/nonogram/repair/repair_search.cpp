#include "model/nonogram/repair/repair_search.h"

namespace gridwright::solver {

namespace {

constexpr std::size_t mostCellsToConsider = 500;
// All inks in all cells of that many long lines would take hundreds of megabytes.
constexpr std::size_t mostCellsInLines = 2500;
constexpr std::int64_t workOfPatience = 200'000;
constexpr std::int64_t patiencePerCell = 4'000;

} // namespace

RepairSearch::RepairSearch(const RepairRequest &request, ShapeConstraint constraint, RepairStyle style,
                           const Stop &stop, int seed, Listener listener)
    : m_draft(request, constraint, style, stop), m_constraint(constraint), m_listener(std::move(listener)),
      m_random(seed)
{}

void RepairSearch::record(Verdict::Logic logic)
{
    Found found{m_draft.changes(), logic, 0};
    for (const Change change : found.changes)
        found.blemish += m_draft.blemishOf(change);
    if (!found.isBetterThan(m_best))
        return;
    m_best = std::move(found);
    if (m_listener.improved)
        m_listener.improved(m_draft.picture(), logic);
}

void RepairSearch::learnFrom(const RepairSearch &other)
{
    if (other.m_best && other.m_best->isBetterThan(m_best))
        m_best = other.m_best;
}

bool RepairSearch::isOutOfPatience() const
{
    return m_constraint != ShapeConstraint::None && !m_best
           && m_draft.work() > workOfPatience + patiencePerCell * std::ssize(m_draft.picture().values());
}

bool RepairSearch::applyIfAllowed(Change change)
{
    const bool isAllowed = m_draft.allows(change);
    if (isAllowed)
        m_draft.apply(change);
    return isAllowed;
}

std::vector<Change> RepairSearch::sampleAllowed(std::vector<Change> changes, std::size_t most)
{
    m_draft.spend(std::ssize(changes));
    std::vector<Change> sample;
    while (sample.size() < most && !changes.empty()) {
        std::swap(changes[m_random.below(static_cast<int>(changes.size()))], changes.back());
        if (m_draft.allows(changes.back()))
            sample.push_back(changes.back());
        changes.pop_back();
    }
    return sample;
}

std::vector<Fix> RepairSearch::rank(std::vector<Change> changes, std::size_t most)
{
    return bestFirst(m_draft.evaluate(sampleAllowed(std::move(changes), most)));
}

std::vector<Fix> RepairSearch::rankPromising(std::vector<Change> changes, std::size_t most,
                                             std::size_t finalists, std::size_t wanted)
{
    const std::vector<Fix> hopes = bestFirst(m_draft.estimate(sampleAllowed(std::move(changes), most)));
    if (hopes.empty())
        return {};
    std::vector<Fix> fixes = m_draft.evaluate({{hopes.front().cell, hopes.front().ink}});
    // No change does better than its estimate, so only those that promise more can beat the favourite.
    std::vector<Change> rivals;
    for (std::size_t place = 1; !fixes.empty() && place < std::min(finalists, hopes.size()); ++place) {
        if (place < wanted || hopes[place].openAfter < fixes.front().openAfter)
            rivals.push_back({hopes[place].cell, hopes[place].ink});
    }
    std::ranges::copy(m_draft.evaluate(std::move(rivals)), std::back_inserter(fixes));
    return bestFirst(std::move(fixes));
}

std::vector<Fix> RepairSearch::bestFirst(std::vector<Fix> fixes)
{
    keepSample(fixes, fixes.size(), m_random);
    // Blemishes are too slow to count in every comparison.
    std::vector<std::tuple<int, int, std::size_t>> order;
    order.reserve(fixes.size());
    for (const Fix &fix : fixes)
        order.emplace_back(fix.openAfter, m_draft.blemishOf({fix.cell, fix.ink}), order.size());
    std::ranges::sort(order);
    std::vector<Fix> sorted;
    sorted.reserve(fixes.size());
    for (const auto &[open, blemish, index] : order)
        sorted.push_back(fixes[index]);
    report();
    return sorted;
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

void RepairSearch::report() const
{
    if (m_listener.tick)
        m_listener.tick();
}

Repair repairOf(const Picture &original, Picture picture, Verdict::Logic logic)
{
    Repair result{
        .outcome = Repair::Outcome::Repaired, .changed = differingCells(original, picture), .logic = logic};
    if (!result.changed.empty())
        result.damage = damageBetween(original, picture);
    result.picture = std::move(picture);
    return result;
}

} // namespace gridwright::solver
