#pragma once

#include "model/base/stop.h"
#include "model/blocks/rules/rule_set.h"

namespace gridwright {

/// The plain engine: the game as it is written, under any RuleSet.
/// It gives the detail of single steps, and is the reference that FastGame is tested against.

enum class Phase { Choose, Remove, Fall, Turn, FallAgain };
constexpr std::array<Phase, 5> phases{Phase::Choose, Phase::Remove, Phase::Fall, Phase::Turn,
                                      Phase::FallAgain};

struct GameStep
{
    Group group;
    std::vector<Cell> cells; ///< Those of the group.
    std::array<Blocks, phases.size()> boards;
    qint64 points = 0;

    /// Choosing changes nothing, so after `Phase::Choose` this is the board that the step began with.
    const Blocks &after(Phase phase) const { return boards[static_cast<std::size_t>(phase)]; }
    const Blocks &result() const { return boards.back(); }
};

/// Calls `visit` for each group in the reading order of the anchors, with its cells in the order of flooding.
void forEachGroup(const Blocks &blocks,
                  const std::function<void(const Group &, std::span<const Cell>)> &visit,
                  const Grouping &rule = {});

/// Every group on the board, the one that the autoplay removes first.
std::vector<Group> rankedGroups(const Blocks &blocks);

/// The cells of the group that a coloured block belongs to; none if there is no such group.
std::vector<Cell> groupCells(const Blocks &blocks, Cell member);

/// A coloured block of each group that holds this cell. Only a rainbow can be in several.
std::vector<Cell> groupsThrough(const Blocks &blocks, Cell cell);

/// The autoplay's next step; nothing if no group is left.
std::optional<GameStep> playStep(const Blocks &blocks, const RuleSet &rules = {});

/// The step that removes the group of a coloured block, whatever its rank.
std::optional<GameStep> playGroup(const Blocks &blocks, Cell member);

/// The score of a game that never ends, as under rules that find groups of empty cells.
constexpr qint64 endlessGame = std::numeric_limits<qint64>::max();

/// Gives up, with the score so far, once that is above `enough` or when stopped.
qint64 plainScore(const Blocks &blocks, const RuleSet &rules = {}, qint64 enough = endlessGame,
                  const Stop &stop = {});

} // namespace gridwright
