#pragma once

#include "model/blocks/rules/board.h"
#include "model/judge/code_outline.h"
#include "model/judge/recording.h"

namespace gridwright {

/// A board as one piece of a program's code left it.
struct ObservedBoard
{
    struct Write
    {
        int line = 0;
        Blocks result;
        std::size_t moment = 0;
    };

    Blocks blocks;
    LineRange code;
    std::size_t firstMoment = 0; ///< Those of its first and last write, as places in Recording::lines.
    std::size_t lastMoment = 0;
    std::vector<Write> writes;
    /// Whether its empty cells hold 0, with nothing to show that rainbows were given another number.
    bool emptiesAreZero = false;
};

/// For each variable that held `start` at some time, the boards in it from then on; the first is `start`. A
/// variable may have a border, and its own numbers for black, rainbows and empty cells.
std::vector<std::vector<ObservedBoard>> observedBoards(const Recording &recording, const Blocks &start,
                                                       const CodeOutline &outline);

/// When any variable first comes to hold these blocks, between two moments.
std::optional<std::size_t> momentOfTable(const Recording &recording, const Blocks &blocks, std::size_t first,
                                         std::size_t last);

/// The code that does one job together with this line: a short function, or else its loop over the board.
LineRange enclosingCodeRange(int line, const CodeOutline &outline);

} // namespace gridwright
