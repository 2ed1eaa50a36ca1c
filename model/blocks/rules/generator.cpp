#include "model/blocks/rules/generator.h"

namespace gridwright {

Board generateBoard(const BoardRecipe &recipe, Random &random)
{
    Board board{Blocks({recipe.side, recipe.side}), recipe.colors};
    for (Block &block : board.blocks.values()) {
        const double draw = random.unit();
        if (draw < recipe.blackShare)
            block = blackBlock;
        else if (draw < recipe.blackShare + recipe.rainbowShare)
            block = rainbowBlock;
        else
            block = static_cast<Block>(random.between(1, recipe.colors));
    }
    return board;
}

} // namespace gridwright
