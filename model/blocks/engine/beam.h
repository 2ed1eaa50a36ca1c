#pragma once

#include "model/base/stop.h"
#include "model/blocks/rules/board.h"

namespace gridwright {

struct BeamPlan
{
    Block savedColor = 1;
    int width = 1; ///< How many boards are kept after each step.
    /// Tries every move, and gives up as soon as the boards do not fit the width.
    bool isExhaustive = false;
    /// If the number of steps is known roughly, fewer boards are kept where time would run out.
    int steps = 0;
    int seed = 0; ///< Which moves are tried where there are many.
};

/// A game: these moves, then whatever the autoplay does.
struct BeamResult
{
    std::vector<Cell> moves; ///< The anchor of each group.
    qint64 score = 0;
    int steps = 0;         ///< How far the pass went.
    bool isProven = false; ///< No game scores more.
};

/// One pass through the game. A stop ends it with the best so far, which is at least the autoplay's.
BeamResult searchBeam(const Blocks &start, const BeamPlan &plan, const Stop &stop);

/// The most memory that a pass takes for each board of its width.
std::size_t beamBytesPerBoard(int side);

} // namespace gridwright
