#pragma once

#include "model/blocks/rules/board.h"

/// What a program can have done to get from one board to the next.
namespace gridwright {

std::vector<Cell> sortedCells(std::vector<Cell> cells);
int blockCount(const Blocks &blocks);

bool onlyRemoves(const Blocks &before, const Blocks &after);
/// None if `after` cannot be told to come of a removal. A board that is handed from function to function may
/// show only once its blocks have fallen, or turned too.
std::vector<Cell> removedCells(const Blocks &before, const Blocks &after);
bool keepsColumns(const Blocks &before, const Blocks &after);
/// Not even a wrong fall does that.
bool bringsColorIntoColumn(const Blocks &before, const Blocks &after);
bool isTurnedOrMirrored(Blocks before, const Blocks &after);

} // namespace gridwright
