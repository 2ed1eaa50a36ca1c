#pragma once

#include "model/base/random.h"
#include "model/blocks/rules/rules.h"

namespace gridwright {

/// The block game as an Exercise. Every input is within the judge's limits.
struct BlockExercise
{
    using Input = Board;
    static constexpr Seconds timeLimit{1};

    /// The first 40 expose every known mistake, and hold long games too. The edge cases follow.
    static const std::vector<Board> &fixedInputs();
    static Board ordinaryInput();
    /// A few boards that take many steps, to check a suspicion on.
    static std::vector<Board> longGames();
    static Board randomInput(Random &random, double growth);
    static std::vector<Board> reduced(const Board &board);
    static std::vector<Board> simplified(const Board &board);

    static QString inputText(const Board &board);
    static QString answerText(const Board &board);
};

} // namespace gridwright
