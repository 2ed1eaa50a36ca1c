#pragma once

#include "model/blocks/rules/board.h"
#include "model/blocks/rules/mistake.h"

/// The plain engine: the rules as they are written, with the known mistakes as variations.
/// It gives the detail of single steps, and is the reference that FastGame is tested against.
namespace gridwright {

enum class Phase { Choose, Remove, Fall, Turn, FallAgain };
constexpr std::array<Phase, 5> phases{Phase::Choose, Phase::Remove, Phase::Fall, Phase::Turn,
                                      Phase::FallAgain};

struct GameStep
{
    Group group;
    std::vector<Cell> cells; ///< Those of the group.
    std::array<Blocks, phases.size()> boards;

    /// Choosing changes nothing, so after `Phase::Choose` this is the board that the step began with.
    const Blocks &after(Phase phase) const { return boards[static_cast<std::size_t>(phase)]; }
    const Blocks &result() const { return boards.back(); }
};

/// Every group on the board, the one that the autoplay removes first.
std::vector<Group> rankedGroups(const Blocks &blocks);

/// The cells of the group that a coloured block belongs to; none if there is no such group.
std::vector<Cell> groupCells(const Blocks &blocks, Cell member);

/// A coloured block of each group that holds this cell. Only a rainbow can be in several.
std::vector<Cell> groupsThrough(const Blocks &blocks, Cell cell);

/// The autoplay's next step; nothing at the end of the game.
std::optional<GameStep> playStep(const Blocks &blocks, Variation variation = {});

/// The step that removes the group of a coloured block, whatever its rank.
std::optional<GameStep> playGroup(const Blocks &blocks, Cell member);

qint64 plainScore(const Blocks &blocks, Variation variation = {});

/// How many cells gravity moves each block down.
Grid<std::uint8_t> fallDistances(const Blocks &blocks);

} // namespace gridwright
