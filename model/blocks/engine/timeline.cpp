#include "model/blocks/engine/timeline.h"

#include "model/blocks/engine/fast_game.h"

// Random access to a game that is too large to store: the largest board has 40,000 cells and can take
// thousands of steps, each of five phases.
//
// The game is played once with the fast engine. Every move is kept, which is small, but only every 32nd
// board. The game is deterministic, so any other board is replayed from the last one kept before it. The
// phases of a step are not stored at all: the plain rules work them out from the board and the move's
// anchor when they are shown.

namespace gridwright {

namespace {

/// Replaying this many steps takes about a millisecond on the largest board.
constexpr int stepsPerKeptBoard = 32;

} // namespace

Timeline::Timeline(const Blocks &start, const PlayerMoves &playerMoves, const Stop &stop)
    : m_boards{{0, start}}
{
    FastGame game(start);
    while (!stop.requested()) {
        const auto move = playerMoves.find(stepCount());
        const auto chosen = move == playerMoves.end() ? std::nullopt : game.step(move->second);
        const auto group = chosen ? chosen : game.step();
        if (!group)
            break;
        m_moves.push_back({*group, finalScore() + group->points(), chosen.has_value()});
        if (stepCount() % stepsPerKeptBoard == 0)
            m_boards[stepCount()] = game.blocks();
    }
}

Timeline Timeline::unplayed(const Blocks &start)
{
    Timeline timeline;
    timeline.m_boards[0] = start;
    return timeline;
}

qint64 Timeline::scoreAt(Moment moment) const
{
    const int removals = moment.phase() == Phase::Choose ? moment.finishedSteps() : moment.startedSteps();
    return removals == 0 ? 0 : m_moves[removals - 1].score;
}

PlayerMoves Timeline::firstMoves(int count) const
{
    PlayerMoves moves;
    for (int step = 0; step < count; ++step)
        moves.emplace_hint(moves.end(), step, m_moves[step].group.anchor);
    return moves;
}

Blocks Timeline::boardAfter(int steps) const
{
    Q_ASSERT(steps >= 0 && steps <= stepCount());
    const auto &[played, blocks] = *std::prev(m_boards.upper_bound(steps));
    if (played == steps)
        return blocks;
    FastGame game(blocks);
    for (int index = played; index < steps; ++index)
        game.step(m_moves[index].group.anchor);
    return game.blocks();
}

GameStep Timeline::step(int index) const
{
    return playGroup(boardAfter(index), m_moves[index].group.anchor).value();
}

} // namespace gridwright
