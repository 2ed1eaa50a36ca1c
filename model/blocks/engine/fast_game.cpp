#include "model/blocks/engine/fast_game.h"

#include "model/blocks/engine/bit_groups.h"

namespace gridwright {

struct FastGame::State
{
    bitplanes::BitBoard board;
    bitplanes::GroupFinder finder;

    explicit State(const Blocks &blocks) : board(blocks), finder(blocks.width(), highestColor(blocks)) {}

    std::optional<Group> step()
    {
        const auto group = finder.removeBest(board);
        if (group)
            board.settle();
        return group;
    }

#ifdef GRIDWRIGHT_AVX2
    /// The same code: flattening copies all of it into this function, for wider vectors.
    [[gnu::target("avx2,bmi,popcnt"), gnu::flatten]] std::optional<Group> stepWithAvx2() { return step(); }
#endif
};

std::vector<FastGame::Instructions> FastGame::supportedInstructions()
{
#ifdef GRIDWRIGHT_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt"))
        return {Instructions::Portable, Instructions::Avx2};
#endif
    return {Instructions::Portable};
}

FastGame::FastGame(const Blocks &blocks, Instructions instructions)
    : m_state(std::make_unique<State>(blocks)), m_instructions(instructions)
{}

FastGame::~FastGame() = default;

std::optional<Group> FastGame::step()
{
#ifdef GRIDWRIGHT_AVX2
    if (m_instructions == Instructions::Avx2)
        return m_state->stepWithAvx2();
#endif
    return m_state->step();
}

std::optional<Group> FastGame::step(Cell member)
{
    const auto group = m_state->finder.removeAt(m_state->board, member);
    if (group)
        m_state->board.settle();
    return group;
}

qint64 FastGame::finish()
{
    qint64 score = 0;
    while (const auto group = step())
        score += group->points();
    return score;
}

Blocks FastGame::blocks() const
{
    return m_state->board.blocks();
}

} // namespace gridwright
