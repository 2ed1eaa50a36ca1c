#include "model/solver/repair.h"

#include "model/solver/draft.h"

namespace gridwright {

using namespace solver;

Repair repair(const RepairRequest &request, const Stop &stop, const Progress &)
{
    Draft draft(request.picture, request.inkCount, request.lockedCells, stop);
    for (auto open = draft.openCells(); open; open = draft.openCells()) {
        if (open->empty()) {
            Repair result{.outcome = Repair::Outcome::Repaired, .picture = draft.picture()};
            forEachCell(result.picture.area(), [&](Cell cell) {
                if (result.picture[cell] != request.picture[cell])
                    result.changed.push_back(cell);
            });
            return result;
        }
        std::vector<Change> changes = draft.changesAround(*open);
        if (changes.empty())
            return {.outcome = Repair::Outcome::Impossible};
        std::erase_if(changes, [&](Change change) {
            return draft.picture()[change.cell] != request.picture[change.cell];
        });
        const std::vector<Fix> fixes = draft.evaluate(std::move(changes));
        if (fixes.empty())
            break;
        const Fix best = std::ranges::min(fixes, {}, &Fix::openAfter);
        draft.apply({best.cell, best.ink});
    }
    return {};
}

} // namespace gridwright
