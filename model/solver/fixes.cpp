#include "model/solver/fixes.h"

#include "model/solver/draft.h"

namespace gridwright {

using namespace solver;

FixRanking bestFixes(const Picture &picture, int inkCount, const std::vector<Cell> &lockedCells,
                     const Stop &stop, const Progress &progress)
{
    Draft draft(picture, inkCount, lockedCells, stop);
    const auto open = draft.openCells();
    if (!open)
        return {.complete = false};
    std::vector<Change> changes = draft.changesAround(*open);
    const std::size_t changeCount = changes.size();
    std::vector<Fix> fixes = draft.evaluate(std::move(changes), progress);
    FixRanking ranking{.openBefore = static_cast<int>(open->size()), .complete = fixes.size() == changeCount};

    std::erase_if(fixes, [&](const Fix &fix) { return fix.openAfter >= ranking.openBefore; });
    std::ranges::sort(fixes, {}, [&](const Fix &fix) {
        return std::tuple(fix.openAfter, -kinship(picture, {fix.cell, fix.ink}), fix.cell, fix.ink);
    });
    Mask listed(picture.size());
    for (const Fix &fix : fixes) {
        if (std::exchange(listed[fix.cell], 1) == 0)
            ranking.fixes.push_back(fix);
    }
    return ranking;
}

} // namespace gridwright
