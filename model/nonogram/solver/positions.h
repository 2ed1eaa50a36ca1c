#pragma once

#include "model/grid/lines.h"
#include "model/nonogram/puzzle/clues.h"
#include "model/nonogram/solver/ink_set.h"

namespace gridwright {

/// The highest ink that the clues use, and at least 1.
int highestInk(const Clues &clues);

/// The position in which only the givens are known.
Position blankPosition(const Clues &clues);

int openCount(const Position &position);

} // namespace gridwright
