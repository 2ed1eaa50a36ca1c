#pragma once

#include "model/base/stop.h"
#include "model/blocks/rules.h"

#include <map>
#include <memory>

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

/// A whole game, in which any step can be reached at once. It keeps every few boards and replays the rest.
/// Copies share those boards, so a copy is a cheap snapshot for a background job.
class Timeline
{
public:
    struct Move
    {
        Group group;
        qint64 score = 0;      ///< With this move's points.
        bool byPlayer = false; ///< As opposed to the autoplay.
    };

    /// A game that is not played yet: it has its first board, and no moves.
    explicit Timeline(const Blocks &start = {});

    /// The game that keeps the first `steps` moves, removes the group of `choice` if there is one, and
    /// leaves the rest to the autoplay. It is cut short if stopped.
    [[nodiscard]] Timeline continued(int steps = 0, std::optional<Cell> choice = {},
                                     const Stop &stop = {}) const;

    const std::vector<Move> &moves() const { return m_moves; }
    int stepCount() const { return static_cast<int>(m_moves.size()); }
    Moment end() const { return Moment::afterSteps(stepCount()); }

    /// Points count from the removal.
    qint64 scoreAt(Moment moment) const;
    qint64 finalScore() const { return scoreAt(end()); }

    Blocks boardAfter(int steps) const;
    /// `index` counts from 0.
    GameStep step(int index) const;

private:
    void append(const Group &group, bool byPlayer);

    std::vector<Move> m_moves;
    /// By the number of steps played. One follows each of the player's moves, so replays are all autoplay.
    std::map<int, std::shared_ptr<const Blocks>> m_boards;
};

} // namespace gridwright
