#pragma once

#include "model/base/random.h"
#include "model/blocks/rules/board.h"

namespace gridwright {

struct BoardRecipe
{
    int side = 10;
    int colors = judgeBoardColors;
    /// The chance of each cell; together at most 1.
    double blackShare = 0.1;
    double rainbowShare = 0.1;
};

/// A full board. The same recipe and seed give the same board on every platform and in every release.
Board generateBoard(const BoardRecipe &recipe, Random &random);

} // namespace gridwright
