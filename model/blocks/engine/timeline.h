#pragma once

#include "model/base/stop.h"
#include "model/blocks/rules/rules.h"

#include <map>

namespace gridwright {

/// A point in a game: the start, or the end of a phase. Each step has a frame per phase.
struct Moment
{
    int frame = 0;

    static constexpr int framesPerStep = static_cast<int>(phases.size());

    /// `step` counts from 0.
    static constexpr Moment after(int step, Phase phase)
    {
        return {step * framesPerStep + static_cast<int>(phase) + 1};
    }
    static constexpr Moment afterSteps(int count) { return {count * framesPerStep}; }

    constexpr int finishedSteps() const { return frame / framesPerStep; }
    constexpr int startedSteps() const { return (frame + framesPerStep - 1) / framesPerStep; }
    constexpr bool isBetweenSteps() const { return frame % framesPerStep == 0; }
    /// The phase that ends here. The start counts as the end of a step.
    constexpr Phase phase() const { return phases[(frame + framesPerStep - 1) % framesPerStep]; }

    auto operator<=>(const Moment &) const = default;
};

/// The groups that a player removes in place of the autoplay's: a coloured block of each, by step from 0.
using PlayerMoves = std::map<int, Cell>;

/// A whole game, in which any step can be reached at once. It keeps every few boards and replays the rest.
class Timeline
{
public:
    struct Move
    {
        Group group;
        qint64 score = 0;      ///< With this move's points.
        bool byPlayer = false; ///< As opposed to the autoplay.
    };

    /// Plays the game to its end, or until stopped.
    explicit Timeline(const Blocks &start, const PlayerMoves &playerMoves = {}, const Stop &stop = {});
    /// A game that has its first board, and no moves yet.
    static Timeline unplayed(const Blocks &start);

    const std::vector<Move> &moves() const { return m_moves; }
    int stepCount() const { return static_cast<int>(m_moves.size()); }
    Moment end() const { return Moment::afterSteps(stepCount()); }

    /// Points count from the removal.
    qint64 scoreAt(Moment moment) const;
    qint64 finalScore() const { return scoreAt(end()); }

    /// By their anchors.
    PlayerMoves firstMoves(int count) const;
    Blocks boardAfter(int steps) const;
    /// `index` counts from 0.
    GameStep step(int index) const;

private:
    Timeline() = default;

    std::vector<Move> m_moves;
    std::map<int, Blocks> m_boards; ///< By the number of steps played.
};

} // namespace gridwright
