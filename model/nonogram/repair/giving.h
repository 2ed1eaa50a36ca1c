#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/clues.h"

namespace gridwright {

/// Few cells of `solution` that, given beside `clues`, let line logic find it. None of them can be left out.
/// A stop gives the fewest so far, if there are any yet. Other seeds give other cells.
std::optional<Givens> chooseGivens(const Clues &clues, const Picture &solution, const Stop &stop,
                                   int seed = 1);

} // namespace gridwright
