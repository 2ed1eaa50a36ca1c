#include "model/blocks/timeline.h"

#include "model/blocks/fast_game.h"

namespace gridwright {

namespace {

/// Replaying this many steps takes about a millisecond on the largest board.
constexpr int stepsPerKeptBoard = 64;

} // namespace

Timeline::Timeline(const Blocks &start) : m_boards{{0, std::make_shared<Blocks>(start)}} {}

Timeline Timeline::continued(int steps, std::optional<Cell> choice, const Stop &stop) const
{
    Timeline result = *this;
    result.m_moves.resize(steps);
    result.m_boards.erase(result.m_boards.upper_bound(steps), result.m_boards.end());

    Blocks blocks = boardAfter(steps);
    if (const auto chosen = choice ? playGroup(blocks, *choice) : std::nullopt) {
        blocks = chosen->result();
        result.append(chosen->group, true);
        result.m_boards[result.stepCount()] = std::make_shared<Blocks>(blocks);
    }

    FastGame game(blocks);
    while (const auto group = stop.requested() ? std::nullopt : game.step()) {
        result.append(*group, false);
        if (result.stepCount() % stepsPerKeptBoard == 0)
            result.m_boards[result.stepCount()] = std::make_shared<Blocks>(game.blocks());
    }
    return result;
}

qint64 Timeline::scoreAt(Moment moment) const
{
    const int removals = moment.phase() == Phase::Choose ? moment.finishedSteps() : moment.startedSteps();
    return removals == 0 ? 0 : m_moves[removals - 1].score;
}

Blocks Timeline::boardAfter(int steps) const
{
    Q_ASSERT(steps >= 0 && steps <= stepCount());
    const auto &[played, blocks] = *std::prev(m_boards.upper_bound(steps));
    if (played == steps)
        return *blocks;
    FastGame game(*blocks);
    for (int index = played; index < steps; ++index)
        game.step();
    return game.blocks();
}

GameStep Timeline::step(int index) const
{
    return playGroup(boardAfter(index), m_moves[index].group.anchor).value();
}

void Timeline::append(const Group &group, bool byPlayer)
{
    m_moves.push_back({group, finalScore() + group.points(), byPlayer});
}

} // namespace gridwright
