#include "model/blocks/engine/timeline.h"

#include "model/blocks/engine/fast_game.h"

// Random access to a game that is too large to store: the largest board has 40,000 cells and can take
// thousands of steps, each of five phases.
//
// The game is played once with the fast engine. Every move is kept, which is small, but only every 32nd
// board. The game is deterministic, so any other board is replayed from the last one kept before it. The
// phases of a step are not stored at all: the plain rules work them out from the board and the move's
// anchor when they are shown.
//
// The fast engine can only play the autoplay's move. So a board is also kept after each of the player's
// moves, and no replay ever has to cross one.

namespace gridwright {

namespace {

/// Replaying this many steps takes about a millisecond on the largest board.
constexpr int stepsPerKeptBoard = 32;

} // namespace

Timeline::Timeline(const Blocks &start, const PlayerMoves &playerMoves, const Stop &stop)
    : m_boards{{0, start}}
{
    std::optional<FastGame> game(std::in_place, start);
    while (!stop.requested()) {
        const auto move = playerMoves.find(stepCount());
        if (const auto chosen =
                move == playerMoves.end() ? std::nullopt : playGroup(game->blocks(), move->second)) {
            append(chosen->group, true);
            m_boards[stepCount()] = chosen->result();
            game.emplace(chosen->result());
        } else if (const auto group = game->step()) {
            append(*group, false);
            if (stepCount() % stepsPerKeptBoard == 0)
                m_boards[stepCount()] = game->blocks();
        } else {
            break;
        }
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

Blocks Timeline::boardAfter(int steps) const
{
    Q_ASSERT(steps >= 0 && steps <= stepCount());
    const auto &[played, blocks] = *std::prev(m_boards.upper_bound(steps));
    if (played == steps)
        return blocks;
    FastGame game(blocks);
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
