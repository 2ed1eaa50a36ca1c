#include "model/nonogram/repair/live_repair.h"

#include "model/nonogram/repair/line_repair.h"

// A stroke leaves most of a picture as it was, so most of the last fix still helps. It is made again as far
// as the drawing allows, completed greedily, and rid of what is no longer needed. Only if it had to grow does
// a short search look for a better one, which must be clearly shorter to win: ghosts that jump about are
// worse than a few too many.
//
// A picture is nearly sound if that gives a fix of few changes within a fixed amount of work. So a rough
// sketch costs no more than that work, and the answer does not depend on the machine.

namespace gridwright {

using namespace solver;

namespace {

constexpr std::int64_t workPerStroke = 6'000'000;
constexpr std::int64_t tradingWork = 1'000'000;

/// Ambiguities grow with the length of the outlines rather than with the area.
int mostChangesFor(QSize size)
{
    return 4 + (size.width() + size.height()) / 5;
}

void resume(RepairSearch &search, const Repair &last)
{
    WorkingPicture &draft = search.draft();
    if (last.picture.size() != draft.picture().size())
        return;
    // One change can rest on another.
    for (int before = -1; before != draft.changeCount();) {
        before = draft.changeCount();
        for (const Cell cell : last.changed) {
            if (const Ink ink = last.picture[cell]; ink != draft.picture()[cell] && ink <= draft.inkCount())
                search.applyIfAllowed({cell, ink});
        }
    }
}

} // namespace

std::optional<Repair> liveRepair(const RepairRequest &request, const Repair &last, const Stop &stop)
{
    RepairSearch search(request, ShapeConstraint::Symmetry, RepairStyle::Fewest, stop, request.seed);
    WorkingPicture &draft = search.draft();
    draft.limitWork(workPerStroke);
    const auto open = draft.openCells();
    if (!open)
        return {};
    if (!open->empty())
        resume(search, last);
    const std::vector<Change> resumed = draft.changes();
    const int mostChanges = mostChangesFor(request.picture.size());
    // Pruning and trading take back up to half of a greedy repair.
    if (!finishGreedily(search, 2 * mostChanges))
        return {};

    std::vector<Change> changes = search.best()->changes;
    if (!std::ranges::includes(resumed, changes, {}, &Change::cell, &Change::cell)) {
        ChangeExchanger(search).trade(tradingWork);
        if (resumed.empty())
            polish(search);
        if (const auto &traded = search.best()->changes;
            resumed.empty() || std::ssize(changes) > mostChanges || 4 * traded.size() < 3 * changes.size())
            changes = traded;
    }
    Repair result = repairOf(request.picture, draft.pictureWith(changes), Verdict::Logic::Line);
    result.finished = !stop.requested();
    return std::ssize(result.changed) <= mostChanges ? std::optional(std::move(result)) : std::nullopt;
}

} // namespace gridwright
