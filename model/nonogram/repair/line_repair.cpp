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
// 3. shortenRepair() is a tabu search. It keeps the draft shorter than the best repair, and trades: it adds
//    the change that helps most, then takes back the one that is missed least. Whenever no cell is left
//    open, that is a new best. A cell that has just changed is left alone for a few steps, so that a trade
//    is not simply undone.
// 4. polish() keeps the number of changes, and moves each to where it is least visible.
//
// The result is short, but not provably the shortest.

namespace gridwright::solver {

namespace {

// Many quick steps that each look at a sample beat a few that look at everything.
constexpr std::size_t greedySample = 150;
constexpr std::size_t changeSample = 30;
constexpr std::size_t reversalSample = 12;
constexpr std::size_t polishSample = 2000;
constexpr std::size_t openCellsPerGreedyChange = 1500;
constexpr std::int64_t firstGreedyWork = 30'000'000;
// Trading is given up after so many steps without a gain, for each change of the repair.
constexpr int fruitlessStepsPerChange = 400;
constexpr int fruitlessStepsBeforePolish = 20;
// A cell that has changed rests for a few steps, so that the search does not go round in circles.
constexpr int longestRest = 5;

Change changeOf(const Fix &fix)
{
    return {fix.cell, fix.ink};
}

/// The ink that makes a cell most like its neighbours, of those that thicken() may give it.
std::optional<Change> thickening(const Draft &draft, Cell cell)
{
    const Ink ink = draft.picture()[cell];
    std::optional<Change> best;
    if (draft.locked()[cell] || ink == 1)
        return best;
    best = {cell, 1};
    for (const Cell neighbour : cell.neighbours()) {
        const Ink other = draft.picture().contains(neighbour) ? draft.picture()[neighbour] : backgroundInk;
        if (other > 1 && (ink == backgroundInk || other < ink)
            && kinship(draft.picture(), {cell, other}) > kinship(draft.picture(), *best))
            best->ink = other;
    }
    return best;
}

/// Inks ever larger shares of the open cells, those beside ink first, until line logic succeeds. It ends,
/// because a cell only ever goes from the background to an ink, and from there to a lower one.
bool thicken(RepairSearch &search)
{
    Draft &draft = search.draft();
    // Rounds are slow in a large picture, so it gets fewer and bolder ones.
    const double growth = 1.4 + static_cast<double>(draft.picture().values().size()) / 400'000;
    for (double share = 0.005;; share = std::min(1.0, share * growth)) {
        const auto open = draft.openCells();
        if (!open || open->empty())
            return open.has_value();
        std::array<std::vector<Change>, neighbourCount + 1> byKinship;
        for (const Cell cell : *open) {
            if (const auto change = thickening(draft, cell))
                byKinship[kinship(draft.picture(), *change)].push_back(*change);
            if (draft.spend(4))
                return false;
        }
        if (std::ranges::all_of(byKinship, &std::vector<Change>::empty))
            return false;
        auto wanted = static_cast<std::size_t>(share * static_cast<double>(open->size())) + 1;
        for (auto changes = byKinship.rbegin(); changes != byKinship.rend(); ++changes) {
            keepSample(*changes, wanted, search.random());
            wanted -= changes->size();
            for (const Change change : *changes) {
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
    Draft &draft = search.draft();
    for (int group = std::max(1, draft.changeCount() / 8); group > 0; group /= 2) {
        const std::vector<Change> changes = draft.changes();
        for (std::size_t first = 0; first < changes.size(); first += group) {
            if (draft.work() > workLimit || draft.isStopped())
                return;
            const auto some =
                std::span(changes).subspan(first, std::min<std::size_t>(group, changes.size() - first));
            for (const Change change : some)
                draft.apply(draft.reversal(change.cell));
            if (const auto open = draft.openCells(); open && open->empty())
                continue;
            for (const Change change : some)
                draft.apply(change);
        }
        search.report();
    }
}

/// Applies the best change, and in a large picture more that lie in other lines. False if there is none.
bool stepGreedily(RepairSearch &search, const std::vector<Cell> &open)
{
    Draft &draft = search.draft();
    std::vector<Change> changes = search.changesAgainst(open);
    std::erase_if(changes, [&](Change change) {
        return draft.picture()[change.cell] != draft.original()[change.cell];
    });
    std::size_t wanted = 1 + open.size() / openCellsPerGreedyChange;
    std::set<Line> usedLines;
    for (const Fix &fix : search.rank(std::move(changes), greedySample)) {
        const Line row = lineThrough(fix.cell, Axis::Row);
        const Line column = lineThrough(fix.cell, Axis::Column);
        if (wanted == 0 || (!usedLines.empty() && fix.openAfter >= std::ssize(open)))
            break;
        if (usedLines.contains(row) || usedLines.contains(column))
            continue;
        usedLines.insert({row, column});
        draft.apply(changeOf(fix));
        --wanted;
    }
    return !usedLines.empty();
}

/// Moves each change of the best repair to the least visible place where it still works.
void polish(RepairSearch &search)
{
    Draft &draft = search.draft();
    const std::vector<Change> current = draft.changes();
    draft.assign(search.best()->changes);
    for (Change change : draft.changes()) {
        change.ink = draft.picture()[change.cell]; // An earlier move may have come to this very cell.
        Change best = change;
        draft.apply(draft.reversal(change.cell));
        const auto open = draft.openCells();
        if (!open)
            return;
        std::vector<Change> rivals = search.changesAgainst(*open);
        std::erase_if(rivals, [&](Change rival) {
            return kinship(draft.picture(), rival) <= kinship(draft.picture(), change);
        });
        for (const Fix &fix : search.rank(std::move(rivals), polishSample)) {
            if (fix.openAfter == 0
                && kinship(draft.picture(), changeOf(fix)) > kinship(draft.picture(), best))
                best = changeOf(fix);
        }
        if (!open->empty())
            draft.apply(best);
        search.record(Verdict::Logic::Line);
    }
    draft.assign(current);
}

} // namespace

void repairGreedily(RepairSearch &search)
{
    Draft &draft = search.draft();
    for (std::int64_t work = firstGreedyWork;; work *= 2) {
        const std::vector<Change> greedy = draft.changes();
        if (thicken(search)) {
            prune(search, draft.work() + work / 4);
            search.record(Verdict::Logic::Line);
        }
        if (draft.isStopped())
            return;
        draft.assign(greedy);
        for (const std::int64_t limit = draft.work() + work; draft.work() < limit;) {
            const auto open = draft.openCells();
            if (open && open->empty()) {
                prune(search, std::numeric_limits<std::int64_t>::max());
                search.record(Verdict::Logic::Line);
            }
            if (!open || open->empty() || !stepGreedily(search, *open))
                return;
        }
    }
}

void shortenRepair(RepairSearch &search, const Stop &stop)
{
    Draft &draft = search.draft();
    if (search.best())
        draft.assign(search.best()->changes);
    Grid<int> restsUntil(draft.picture().size());
    int step = 0;
    const auto applyBest = [&](std::vector<Change> changes, std::size_t sample) {
        const auto isResting = [&](Change change) { return restsUntil[change.cell] > step; };
        if (!std::ranges::all_of(changes, isResting))
            std::erase_if(changes, isResting);
        const std::vector<Fix> fixes = search.rank(std::move(changes), sample);
        if (fixes.empty())
            return;
        draft.apply(changeOf(fixes.front()));
        restsUntil[fixes.front().cell] = step + search.random().between(1, longestRest);
    };

    for (int lastGain = 0; !stop.requested(); ++step) {
        const auto open = draft.openCells();
        if (!open)
            return;
        if (open->empty()) {
            search.record(Verdict::Logic::Line);
            lastGain = step;
            if (draft.changeCount() <= 1)
                break;
        } else {
            const Scope scope = !search.best() && step % 4 == 3 ? Scope::WholeLines : Scope::Nearby;
            applyBest(search.changesAgainst(*open, scope), changeSample);
        }
        if (!search.best())
            continue;
        const int bestCount = static_cast<int>(search.best()->changes.size());
        const int fruitless = step - lastGain;
        if (fruitless > fruitlessStepsPerChange * bestCount)
            break;
        if (fruitless == fruitlessStepsBeforePolish * bestCount)
            polish(search);
        while (draft.changeCount() >= std::ssize(search.best()->changes) && !draft.isStopped())
            applyBest(draft.reversals(), reversalSample);
    }
    if (search.best())
        polish(search);
}

} // namespace gridwright::solver
