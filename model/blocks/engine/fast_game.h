#pragma once

#include "model/blocks/rules/board.h"

#include <memory>

namespace gridwright {

/// The game on bit planes. It knows the right rules only, and shows no phases.
class FastGame
{
public:
    enum class Instructions { Portable, Avx2 };

    /// What this processor can run, the fastest last.
    static std::vector<Instructions> supportedInstructions();

    explicit FastGame(const Blocks &blocks, Instructions instructions = supportedInstructions().back());
    ~FastGame();

    /// Plays a step and returns the group that went; nothing at the end of the game.
    std::optional<Group> step();
    /// Plays the step that removes the group of a coloured block, if it is in one.
    std::optional<Group> step(Cell member);
    /// Plays all remaining steps and returns their points.
    qint64 finish();

    Blocks blocks() const;

private:
    struct State;

    std::unique_ptr<State> m_state;
    Instructions m_instructions;
};

} // namespace gridwright
