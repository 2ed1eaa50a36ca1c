#include "model/blocks/rules/board.h"

#include "model/base/tr.h"

#include <algorithm>

namespace gridwright {

int blockNumber(Block block)
{
    switch (block) {
    case emptyBlock:
        return -2;
    case blackBlock:
        return -1;
    case rainbowBlock:
        return 0;
    default:
        return block;
    }
}

std::optional<Block> blockFromNumber(int number)
{
    if (number >= 1 && number <= limits::boardColors)
        return static_cast<Block>(number);
    for (const Block block : {emptyBlock, blackBlock, rainbowBlock}) {
        if (blockNumber(block) == number)
            return block;
    }
    return std::nullopt;
}

QString blockName(Block block)
{
    switch (block) {
    case emptyBlock:
        return Tr::tr("Empty");
    case blackBlock:
        return Tr::tr("Black");
    case rainbowBlock:
        return Tr::tr("Rainbow");
    default:
        return Tr::tr("Colour %1").arg(blockNumber(block));
    }
}

int highestColor(const Blocks &blocks)
{
    int highest = 0;
    for (const Block block : blocks.values()) {
        if (isColored(block))
            highest = std::max<int>(highest, block);
    }
    return highest;
}

} // namespace gridwright
