#include "model/nonogram/repair/line_repair.h"

// Making a picture solvable by line logic with few changes. This is a local search, guided by the number of
// cells that line logic leaves open. It can be stopped at any time, so it gets some valid repair first and
// improves it afterwards; RepairSearch keeps the best one seen.
//
// 1. thicken() inks more and more of the open cells. Fuller lines leave their runs less room, so without
//    locks this always succeeds, though with far too many changes. prune() takes back those not needed.
// 2. stepGreedily() starts again from the original, and each time makes the best of a sample of changes.
//    That gives much shorter repairs but can take long, so it runs in turns of doubling length, and between
//    turns step 1 finishes a copy of its work.
// 3. ChangeExchanger is a tabu search. It keeps the draft shorter than the best repair, and trades: it adds
//    the change that helps most, then takes back the one that is missed least. Whenever no cell is left
//    open, that is a new best. A cell that has just changed is left alone for a few steps, so that a trade
//    is not simply undone.
// 4. polish() keeps the number of changes, and moves each to where it is least visible.
//
// Every change, and every taking back of one, must be one that the draft allows at that moment.
//
// The result is short, but not provably the shortest.

namespace gridwright::solver {

namespace {

// Many quick steps that each look at a sample beat a few that look at everything.
constexpr std::size_t greedySample = 40;
constexpr std::size_t changeSample = 20;
// Of a sample, so many get an exact score at most.
constexpr std::size_t finalists = 3;
constexpr std::size_t polishSample = 200;
constexpr std::size_t openCellsPerGreedyChange = 1500;
constexpr std::int64_t firstGreedyWork = 15'000'000;
// Trading is given up after so many steps without a gain for each change.
constexpr int fruitlessStepsPerChange = 50;
// A cell that has changed rests for a few steps, so that the search does not go round in circles.
constexpr int longestRest = 5;

struct TradingPace
{
    std::size_t likelyReversals;
    std::size_t randomReversals;
    std::int64_t fruitlessWorkPerCell; ///< Trading is also given up after this much without a gain.
};

/// Each cell of a thickened stroke matters little, so hasty trades do best. Among few changes, each matters.
TradingPace paceOf(RepairStyle style)
{
    return style == RepairStyle::Smooth ? TradingPace{1, 1, 1400} : TradingPace{5, 3, 3000};
}

Change changeOf(const Fix &fix)
{
    return {fix.cell, fix.ink};
}

/// The ink that makes a cell most like its neighbours, of those that thicken() may give it.
std::optional<Change> thickening(WorkingPicture &draft, Cell cell)
{
    const Ink ink = draft.picture()[cell];
    std::optional<Change> best;
    const auto consider = [&](Ink other) {
        const Change change{cell, other};
        if (other != backgroundInk && (ink == backgroundInk || other < ink)
            && (!best
                || sameInkNeighbourCount(draft.picture(), change)
                       > sameInkNeighbourCount(draft.picture(), *best))
            && draft.allows(change, true))
            best = change;
    };
    consider(1);
    for (const Cell neighbour : cell.neighbours()) {
        if (draft.picture().contains(neighbour) && draft.picture()[neighbour] > 1)
            consider(draft.picture()[neighbour]);
    }
    return best;
}

/// Inks ever larger shares of the open cells, those beside ink first, until line logic succeeds. It ends,
/// because a cell only ever goes from the background to an ink, and from there to a lower one.
bool thicken(RepairSearch &search)
{
    WorkingPicture &draft = search.draft();
    // Rounds are slow in a large picture, so it gets fewer and bolder ones.
    const double growth = 1.4 + static_cast<double>(draft.picture().values().size()) / 400'000;
    for (double share = 0.005;; share = std::min(1.0, share * growth)) {
        const auto open = draft.openCells();
        if (!open || open->empty())
            return open.has_value();
        std::array<std::vector<Change>, neighbourCount + 1> byNeighbours;
        const auto gather = [&](const std::vector<Cell> &cells) {
            for (const Cell cell : cells) {
                if (const auto change = thickening(draft, cell))
                    byNeighbours[sameInkNeighbourCount(draft.picture(), *change)].push_back(*change);
            }
            return !std::ranges::all_of(byNeighbours, &std::vector<Change>::empty);
        };
        if (draft.spend(4 * std::ssize(*open)))
            return false;
        while (!gather(*open) && !gather(draft.unlockedAround(*open))) {
            if (!draft.relaxConstraints(*open))
                return false;
        }
        auto wanted = static_cast<std::size_t>(share * static_cast<double>(open->size())) + 1;
        for (auto changes = byNeighbours.rbegin(); changes != byNeighbours.rend(); ++changes) {
            keepSample(*changes, wanted, search.random());
            wanted -= changes->size();
            for (const Change change : *changes) {
                if (draft.allows(change, true))
                    draft.apply(change);
                if (draft.isStopped())
                    return false;
            }
        }
        search.report();
    }
}

/// Takes back the changes of a solvable draft that it can do without, in ever smaller groups.
void prune(RepairSearch &search, std::int64_t workLimit)
{
    WorkingPicture &draft = search.draft();
    for (int group = std::max(1, draft.changeCount() / 8); group > 0;) {
        const std::vector<Change> changes = draft.changes();
        for (std::size_t first = 0; first < changes.size(); first += group) {
            if (draft.work() > workLimit || draft.isStopped())
                return;
            const auto some =
                std::span(changes).subspan(first, std::min<std::size_t>(group, changes.size() - first));
            const int before = draft.changeCount();
            for (const Change change : some)
                search.applyIfAllowed(draft.reversal(change.cell));
            if (draft.changeCount() == before)
                continue;
            if (const auto open = draft.openCells(); open && open->empty())
                continue;
            for (const Change change : some)
                draft.apply(change);
        }
        // One change can hold another in place, so single ones are tried until none goes.
        if (group > 1 || draft.changeCount() == std::ssize(changes))
            group /= 2;
        search.report();
    }
}

/// Applies the best change, and in a large picture more that lie in other lines. False if there is none.
bool stepGreedily(RepairSearch &search, const std::vector<Cell> &open)
{
    WorkingPicture &draft = search.draft();
    std::vector<Change> changes = search.changesAgainst(open);
    std::erase_if(changes, [&](Change change) {
        return draft.picture()[change.cell] != draft.original()[change.cell];
    });
    std::size_t wanted = 1 + open.size() / openCellsPerGreedyChange;
    std::set<Line> usedLines;
    for (const Fix &fix :
         search.rankPromising(std::move(changes), greedySample, finalists * wanted, 2 * wanted - 1)) {
        const Line row = lineThrough(fix.cell, Axis::Row);
        const Line column = lineThrough(fix.cell, Axis::Column);
        if (wanted == 0 || (!usedLines.empty() && fix.openAfter >= std::ssize(open)))
            break;
        if (usedLines.contains(row) || usedLines.contains(column) || !search.applyIfAllowed(changeOf(fix)))
            continue;
        usedLines.insert({row, column});
        --wanted;
    }
    return !usedLines.empty();
}

/// The groups in which each cell has another within `reach` rows and columns.
std::vector<std::vector<Cell>> clustersOf(const std::vector<Cell> &cells, int reach)
{
    std::vector<std::vector<Cell>> clusters;
    for (std::set<Cell> left(cells.begin(), cells.end()); !left.empty();) {
        std::vector<Cell> &cluster = clusters.emplace_back(1, left.extract(left.begin()).value());
        for (std::size_t next = 0; next < cluster.size(); ++next) {
            forEachCell(cluster[next].area().adjusted(-reach, -reach, reach, reach), [&](Cell near) {
                if (left.erase(near) > 0)
                    cluster.push_back(near);
            });
        }
    }
    return clusters;
}

} // namespace

bool repairCrudely(RepairSearch &search)
{
    const bool isRepaired = thicken(search);
    if (isRepaired)
        search.record(Verdict::Logic::Line);
    return isRepaired;
}

void repairGreedily(RepairSearch &search)
{
    WorkingPicture &draft = search.draft();
    for (std::int64_t work = firstGreedyWork;; work *= 2) {
        const std::vector<Change> greedy = draft.changes();
        if (repairCrudely(search)) {
            prune(search, draft.work() + work / 8);
            search.record(Verdict::Logic::Line);
        }
        if (draft.isStopped() || search.isOutOfPatience())
            return;
        draft.assign(greedy);
        for (const std::int64_t limit = draft.work() + work; draft.work() < limit;) {
            const auto open = draft.openCells();
            if (open && !open->empty() && stepGreedily(search, *open))
                continue;
            // Where no single change is allowed, thicken() can still start a layer or relax the constraints.
            if (open && thicken(search)) {
                prune(search, std::numeric_limits<std::int64_t>::max());
                search.record(Verdict::Logic::Line);
            }
            return;
        }
    }
}

bool finishGreedily(RepairSearch &search, int mostChanges)
{
    WorkingPicture &draft = search.draft();
    for (auto open = draft.openCells(); !open || !open->empty(); open = draft.openCells()) {
        if (!open || draft.changeCount() >= mostChanges || !stepGreedily(search, *open))
            return false;
    }
    prune(search, std::numeric_limits<std::int64_t>::max());
    search.record(Verdict::Logic::Line);
    return true;
}

ChangeExchanger::ChangeExchanger(RepairSearch &search)
    : m_search(search), m_restsUntil(search.draft().picture().size()), m_missed(m_restsUntil.size())
{}

/// Unless all that are allowed rest.
std::vector<Change> ChangeExchanger::withoutResting(std::vector<Change> changes)
{
    const auto isResting = [this](Change change) { return m_restsUntil[change.cell] > m_step; };
    if (std::ranges::any_of(
            changes, [&](Change change) { return !isResting(change) && m_search.draft().allows(change); }))
        std::erase_if(changes, isResting);
    return changes;
}

/// Gives the number of cells that are open afterwards, or nothing if there was no change to make.
std::optional<int> ChangeExchanger::applyFirst(const std::vector<Fix> &fixes)
{
    if (fixes.empty())
        return {};
    m_search.draft().apply(changeOf(fixes.front()));
    m_restsUntil[fixes.front().cell] = m_step + m_search.random().between(1, longestRest);
    return fixes.front().openAfter;
}

/// False if none may go. A trade alters little, so it tries the changes that were least missed before, and a
/// few others.
bool ChangeExchanger::takeOneBack()
{
    std::vector<Change> reversals = withoutResting(m_search.draft().reversals());
    reversals = m_search.sampleAllowed(reversals, reversals.size());
    const TradingPace pace = paceOf(m_search.draft().style());
    if (const std::size_t most = pace.randomReversals + pace.likelyReversals; reversals.size() > most) {
        std::ranges::stable_sort(std::span(reversals).subspan(pace.randomReversals), {},
                                 [this](Change change) { return m_missed[change.cell]; });
        reversals.resize(most);
    }
    const std::vector<Fix> fixes = m_search.rank(reversals, reversals.size());
    for (const Fix &fix : fixes)
        m_missed[fix.cell] = fix.openAfter;
    return applyFirst(fixes).has_value();
}

bool ChangeExchanger::trade(std::int64_t work)
{
    WorkingPicture &draft = m_search.draft();
    const auto &best = m_search.best();
    for (const std::int64_t limit = draft.work() + work; draft.work() < limit; ++m_step) {
        if (best && best->changes.size() != m_bestCount) {
            m_bestCount = best->changes.size();
            m_lastGain = m_step;
            m_workAtGain = draft.work();
            draft.assign(best->changes);
        }
        const bool isFruitless = m_step - m_lastGain > fruitlessStepsPerChange * static_cast<int>(m_bestCount)
                                 || draft.work() - m_workAtGain > paceOf(draft.style()).fruitlessWorkPerCell
                                                                      * std::ssize(draft.picture().values());
        if (best ? m_bestCount <= 1 || isFruitless : m_search.isOutOfPatience())
            return false;
        while (best && draft.changeCount() >= std::ssize(best->changes)) {
            if (!takeOneBack())
                return false;
        }
        const auto open = draft.openCells();
        if (!open)
            return false;
        const auto solvesByOneMore = [&] {
            const Scope scope = !best && m_step % 4 == 3 ? Scope::WholeLines : Scope::Nearby;
            std::vector<Change> changes = withoutResting(m_search.changesAgainst(*open, scope));
            return applyFirst(m_search.rankPromising(std::move(changes), changeSample, finalists)) == 0;
        };
        if (open->empty() || solvesByOneMore())
            m_search.record(Verdict::Logic::Line);
    }
    return true;
}

void adoptShorterParts(RepairSearch &search, const Picture &other)
{
    WorkingPicture &draft = search.draft();
    for (const int reach : {1, 2, 4, 8}) {
        for (const std::vector<Cell> &part :
             clustersOf(differingCells(draft.pictureWith(search.best()->changes), other), reach)) {
            if (draft.spend(std::ssize(search.best()->changes)))
                return;
            draft.assign(search.best()->changes);
            // One change may allow another.
            std::vector<Cell> waiting = part;
            while (
                std::erase_if(waiting, [&](Cell cell) { return search.applyIfAllowed({cell, other[cell]}); })
                > 0) {
            }
            if (draft.changeCount() >= std::ssize(search.best()->changes))
                continue;
            const auto open = draft.openCells();
            if (!open)
                return;
            if (open->empty())
                search.record(Verdict::Logic::Line);
        }
    }
}

void polish(RepairSearch &search)
{
    WorkingPicture &draft = search.draft();
    draft.assign(search.best()->changes);
    for (Change change : draft.changes()) {
        change.ink = draft.picture()[change.cell]; // An earlier move may have come to this very cell.
        if (!search.applyIfAllowed(draft.reversal(change.cell)))
            continue;
        const auto open = draft.openCells();
        if (!open)
            return;
        Change best = change;
        std::vector<Change> rivals = search.changesAgainst(*open);
        std::erase_if(rivals,
                      [&](Change rival) { return draft.blemishOf(rival) >= draft.blemishOf(change); });
        for (const Fix &fix : search.rank(std::move(rivals), polishSample)) {
            if (fix.openAfter == 0 && draft.blemishOf(changeOf(fix)) < draft.blemishOf(best))
                best = changeOf(fix);
        }
        if (!open->empty())
            draft.apply(best);
        search.record(Verdict::Logic::Line);
    }
}

} // namespace gridwright::solver
