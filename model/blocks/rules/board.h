#pragma once

#include "model/base/limits.h"
#include "model/grid/grid.h"

#include <optional>

namespace gridwright {

/// What a cell of the block game holds: a colour from 1 to 9, or one of the constants below.
using Block = std::uint8_t;
constexpr Block emptyBlock = 0;
constexpr Block rainbowBlock = limits::boardColors + 1;
constexpr Block blackBlock = limits::boardColors + 2;

/// The judge's own limits, which are tighter than ours.
constexpr int judgeBoardSide = 20;
constexpr int judgeBoardColors = 5;

constexpr bool isColored(Block block)
{
    return block != emptyBlock && block < rainbowBlock;
}

/// The block's number in the judge's format.
int blockNumber(Block block);
std::optional<Block> blockFromNumber(int number);
/// "Black", "Colour 3" and so on.
QString blockName(Block block);

/// Always square.
using Blocks = Grid<Block>;

/// 0 if no block has a colour.
int highestColor(const Blocks &blocks);

struct Board
{
    Blocks blocks;
    int colors = 1; ///< The M of the header.

    int side() const { return blocks.width(); }

    bool operator==(const Board &) const = default;
};

struct Group
{
    Block color = emptyBlock;
    int size = 0;
    int rainbows = 0;
    Cell anchor;

    qint64 points() const { return qint64{size} * size; }

    bool operator==(const Group &) const = default;
};

} // namespace gridwright
