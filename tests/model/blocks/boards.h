#pragma once

#include "model/blocks/rules/board_text.h"
#include "model/blocks/rules/generator.h"

namespace gridwright::test {

/// Rows of the judge's numbers, separated by `/`.
inline Blocks blocksOf(QString rows)
{
    const auto side = rows.count(u'/') + 1;
    return parseBoard(QString("%1 9\n").arg(side) + rows.replace(u'/', u'\n'))->board.blocks;
}

/// The other way round.
inline QString rowsOf(const Blocks &blocks)
{
    return boardText({blocks}).trimmed().section(u'\n', 1).replace(u'\n', " / ");
}

inline Blocks seededBlocks(int side, std::uint64_t seed = 1)
{
    Random random(seed);
    return generateBoard({side}, random).blocks;
}

} // namespace gridwright::test
