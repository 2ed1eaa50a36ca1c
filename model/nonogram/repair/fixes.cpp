#include "model/nonogram/repair/fixes.h"

#include "model/nonogram/repair/draft.h"

// The list of best fixes: the single-cell changes that leave the fewest cells open to line logic.
//
// Trying every cell would be too slow on a large picture, so the candidates are the open cells and their
// neighbours, where a change alters the runs that cannot be placed. A helpful change further away is
// missed. Draft::evaluate() scores the candidates exactly, in batches. Those that help are sorted by score
// and then by how many neighbours have the new ink, since a change on an outline is less visible than a
// speck. Each cell is listed once, with its best ink.

namespace gridwright {

using namespace solver;

namespace {

// Bounds the memory of the changes that wait to be tried.
constexpr std::size_t cellsPerBatch = 10'000;

} // namespace

FixRanking bestFixes(const Picture &picture, int inkCount, const std::vector<Cell> &lockedCells,
                     const Stop &stop, const Progress &progress, const Givens &givens)
{
    Draft draft({.picture = picture, .inkCount = inkCount, .lockedCells = lockedCells, .givens = givens},
                ShapeConstraint::None, RepairStyle::Fewest, stop);
    const auto open = draft.openCells();
    if (!open)
        return {.complete = false};
    FixRanking ranking{.openBefore = static_cast<int>(open->size())};
    std::vector<Fix> fixes;
    for (std::span<const Cell> rest = *open; !rest.empty() && ranking.complete;) {
        const std::size_t done = open->size() - rest.size();
        const std::span<const Cell> batch = rest.first(std::min(rest.size(), cellsPerBatch));
        rest = rest.subspan(batch.size());
        std::vector<Change> changes = draft.changesOf(draft.unlockedAround(batch));
        const std::size_t changeCount = changes.size();
        const std::vector<Fix> tried = draft.evaluate(std::move(changes), [&](double share) {
            if (progress)
                progress((static_cast<double>(done) + share * static_cast<double>(batch.size()))
                         / ranking.openBefore);
        });
        ranking.complete = tried.size() == changeCount;
        std::ranges::copy_if(tried, std::back_inserter(fixes),
                             [&](const Fix &fix) { return fix.openAfter < ranking.openBefore; });
    }

    std::ranges::sort(fixes, {}, [&](const Fix &fix) {
        return std::tuple(fix.openAfter, -sameInkNeighbourCount(picture, {fix.cell, fix.ink}), fix.cell,
                          fix.ink);
    });
    Mask listed(picture.size());
    for (const Fix &fix : fixes) {
        if (std::exchange(listed[fix.cell], 1) == 0)
            ranking.fixes.push_back(fix);
    }
    return ranking;
}

} // namespace gridwright
