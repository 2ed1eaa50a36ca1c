#include "model/blocks/diagnosis/board_changes.h"

#include "model/blocks/rules/rules.h"
#include "model/grid/transforms.h"

namespace gridwright {

std::vector<Cell> sortedCells(std::vector<Cell> cells)
{
    std::ranges::sort(cells);
    return cells;
}

int blockCount(const Blocks &blocks)
{
    return static_cast<int>(std::ssize(blocks.values()) - std::ranges::count(blocks.values(), emptyBlock));
}

bool onlyRemoves(const Blocks &before, const Blocks &after)
{
    return std::ranges::all_of(differingCells(before, after),
                               [&](Cell cell) { return after[cell] == emptyBlock; });
}

std::vector<Cell> removedCells(const Blocks &before, const Blocks &after)
{
    if (onlyRemoves(before, after))
        return differingCells(before, after);
    const std::vector<Group> groups = rankedGroups(before);
    for (std::size_t rank = 1; rank < groups.size(); ++rank) {
        if (const GameStep step = playGroup(before, groups[rank].anchor).value();
            std::ranges::count(step.boards, after) > 0)
            return sortedCells(step.cells);
    }
    return {};
}

bool keepsColumns(const Blocks &before, const Blocks &after)
{
    for (Line line{Axis::Column, 0}; line.index < before.width(); ++line.index) {
        if (!std::ranges::is_permutation(before.line(line), after.line(line)))
            return false;
    }
    return true;
}

bool bringsColorIntoColumn(const Blocks &before, const Blocks &after)
{
    return std::ranges::any_of(differingCells(before, after), [&](Cell cell) {
        return isColored(after[cell])
               && std::ranges::count(before.line(lineThrough(cell, Axis::Column)), after[cell]) == 0;
    });
}

bool isTurnedOrMirrored(Blocks before, const Blocks &after)
{
    for (int turns = 0; turns < 4; ++turns) {
        before = turnedCounterClockwise(before);
        if (before == after || transposed(before) == after)
            return true;
    }
    return false;
}

} // namespace gridwright
