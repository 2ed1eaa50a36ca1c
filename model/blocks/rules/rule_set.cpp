#include "model/blocks/rules/rule_set.h"

#include "model/grid/transforms.h"

#include <algorithm>

namespace gridwright {

namespace {

/// Calls `move(from, to)` for each block that gravity acts on, from the bottom of each column up.
template <typename Move>
void forEachFall(const Gravity &gravity, const Blocks &blocks, Move move)
{
    const auto isFixed = [&](Block block) {
        return (block == blackBlock && !gravity.movesBlack)
               || (block == rainbowBlock && !gravity.movesRainbows);
    };
    for (int column = 0; column < blocks.width() - gravity.skippedColumns; ++column) {
        int landing = blocks.height() - 1;
        for (int row = landing; row >= gravity.skippedRows; --row) {
            const Block block = blocks[{row, column}];
            if (block == emptyBlock)
                continue;
            if (isFixed(block)) {
                if (!gravity.passesFixedBlocks)
                    landing = row - 1;
                continue;
            }
            landing = std::min(landing, row + gravity.longestFall);
            while (isFixed(blocks[{landing, column}]))
                --landing;
            move(Cell{row, column}, Cell{landing--, column});
        }
    }
}

} // namespace

Cell firstColoredBlock(const Blocks &blocks, std::span<const Cell> cells)
{
    return std::ranges::min(cells, {}, [&](Cell cell) { return std::pair(!isColored(blocks[cell]), cell); });
}

Blocks turnedCounterClockwise(const Blocks &blocks)
{
    return rotated(blocks, Turn::CounterClockwise);
}

qint64 sizeSquared(int size)
{
    return qint64{size} * size;
}

std::array<int, 4> Ranking::rank(const Group &group) const
{
    std::array<int, 4> keys{size * group.size, rainbows * group.rainbows, row * group.anchor.row,
                            column * group.anchor.column};
    if (!rowFirst)
        std::swap(keys[2], keys[3]);
    return keys;
}

Blocks Gravity::applyTo(const Blocks &blocks) const
{
    Blocks result = blocks;
    forEachFall(*this, blocks, [&](Cell from, Cell to) {
        std::swap(result[from], result[to]);
        if (!keepsRestingBlocks)
            result[from] = emptyBlock;
    });
    return result;
}

Grid<std::uint8_t> Gravity::distances(const Blocks &blocks) const
{
    Grid<std::uint8_t> result(blocks.size());
    forEachFall(*this, blocks,
                [&](Cell from, Cell to) { result[from] = static_cast<std::uint8_t>(to.row - from.row); });
    return result;
}

} // namespace gridwright
