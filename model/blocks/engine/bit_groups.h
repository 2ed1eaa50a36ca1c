#pragma once

#include "model/blocks/engine/bit_board.h"

#include <bit>
#include <tuple>

// Finding the best group without measuring every group.
//
// Every step turns the board and moves most blocks, so little could be kept from the step before. But only
// the largest group matters, and most groups are tiny. A few bit operations per word tell which cells have
// at least two, three or four neighbours of their colour, and a large group cannot avoid having such cells.
// Call the cells with two neighbours in a group its core, and the core of the core its inner core:
//
// - A group of three or more has a core.
// - A group of five or more has an inner core, or a fork (a cell with three neighbours).
// - A group of seven or more survives a third such peeling, or has a fork in or next to its inner core, or
//   has a cell with four neighbours.
//
// We flood from the seeds of the last kind first. If that finds a group of seven, every group that could
// beat it or tie with it has been measured too, and we are done. Otherwise the next weaker seeds follow,
// down to any cell with a neighbour. Flooding removes the cells that it visits, so no group is measured
// twice.
//
// Each colour has its own layer, holding its blocks and all rainbows. A rainbow is thus shared between
// colours without special handling, and a patch of rainbows alone is rejected when it is weighed.

namespace gridwright::bitplanes {

/// Finds and removes the best group of a BitBoard.
///
/// A plane holds a layer per colour, row by row. A spare bit ends each row and a spare row each layer,
/// so the neighbours of any word are at fixed offsets and no loop needs to know about edges.
class GroupFinder
{
public:
    /// Cells of one word of a plane.
    struct Piece
    {
        int index = 0;
        Word cells = 0;
    };
    using Pieces = std::span<const Piece>;

    GroupFinder(int side, int colors)
        : m_colors(colors), m_stride(side / wordBits + 1), m_layer((side + 1) * m_stride),
          m_end(m_stride + colors * m_layer), m_rainbows(m_layer), m_members(m_end + m_stride),
          m_core(m_members), m_innerCore(m_members), m_forks(m_members), m_seeds(m_members),
          m_pieces(static_cast<std::size_t>(side) * side + 1)
    {}

    /// Takes the best group off the board.
    std::optional<Group> removeBest(BitBoard &board)
    {
        m_best = {};
        splitColors(board);
        search();
        if (m_best.size < 2)
            return std::nullopt;
        remove(board, m_best.color, m_bestPieces);
        return m_best;
    }

    /// Takes the group of a coloured block off the board, if it is in one.
    std::optional<Group> removeAt(BitBoard &board, Cell member)
    {
        const Block color = board.at(member);
        if (!isColored(color))
            return std::nullopt;
        splitColors(board);
        const Pieces pieces = flood(layerStart(color) + member.row * m_stride + member.column / wordBits,
                                    Word{1} << (member.column % wordBits));
        const Group group = groupOf(color, pieces);
        if (group.size < 2)
            return std::nullopt;
        remove(board, color, pieces);
        return group;
    }

    /// Calls `visit(color, pieces)` for each patch of two or more cells in one colour and rainbows. A patch
    /// of rainbows alone is no group, and comes once for each colour.
    template <typename Visit>
    void forEachPatch(const BitBoard &board, Visit visit)
    {
        splitColors(board);
        sweep(m_members, [&](int index, Neighbours around) { m_seeds[index] = around.one; });
        floodFrom(m_seeds, visit);
    }

    /// For the last board that was searched. It is a group unless all its blocks are rainbows.
    Group groupOf(Block color, Pieces pieces) const
    {
        Group group{.color = color, .size = sizeOf(pieces)};
        int firstBit = m_layer * wordBits;
        for (const Piece &piece : pieces) {
            const int index = piece.index - layerStart(color);
            group.rainbows += std::popcount(piece.cells & m_rainbows[index]);
            if (const Word colored = piece.cells & ~m_rainbows[index])
                firstBit = std::min(firstBit, index * wordBits + std::countr_zero(colored));
        }
        group.anchor = {firstBit / (m_stride * wordBits), firstBit % (m_stride * wordBits)};
        return group;
    }

    static int sizeOf(Pieces pieces)
    {
        int size = 0;
        for (const Piece &piece : pieces)
            size += std::popcount(piece.cells);
        return size;
    }

private:
    using Plane = std::vector<Word>;

    /// Which cells of a word have at least so many neighbours in a plane.
    struct Neighbours
    {
        Word one, two, three, four;
    };

    static Neighbours neighbours(const Word *word, int stride)
    {
        const Word left = (*word << 1) | (word[-1] >> (wordBits - 1));
        const Word right = (*word >> 1) | (word[1] << (wordBits - 1));
        const Word beside = left | right;
        const Word bothBeside = left & right;
        const Word upright = word[-stride] | word[stride];
        const Word bothUpright = word[-stride] & word[stride];
        return {beside | upright, bothBeside | bothUpright | (beside & upright),
                (bothBeside & upright) | (bothUpright & beside), bothBeside & bothUpright};
    }

    int layerStart(int color) const { return m_stride + (color - 1) * m_layer; }

    void remove(BitBoard &board, Block color, Pieces pieces) const
    {
        for (const Piece &piece : pieces) {
            const int index = piece.index - layerStart(color);
            Slice &slice = board.strip(index % m_stride)[index / m_stride];
            slice = slice & ~piece.cells;
        }
    }

    /// A colour's members are its own blocks and the rainbows.
    void splitColors(const BitBoard &board)
    {
        const int stride = m_stride;
        const int layer = m_layer;
        const int colors = m_colors;
        for (int strip = 0; strip < board.stripCount(); ++strip) {
            const Slice *slice = board.strip(strip);
            for (int index = strip; index < layer - stride; index += stride, ++slice) {
                const Slice cells = *slice;
                const Word rainbows = m_rainbows[index] = cells.holding(rainbowBlock);
                for (Block color = 1; color <= limits::boardColors; ++color) {
                    if (color <= colors)
                        m_members[stride + (color - 1) * layer + index] = cells.holding(color) | rainbows;
                }
            }
        }
    }

    /// Calls `visit(index, neighbours)` for every word of a plane.
    template <typename Visit>
    void sweep(const Plane &plane, Visit visit) const
    {
        const int stride = m_stride;
        const int end = m_end;
        for (int index = stride; index < end; ++index)
            visit(index, neighbours(plane.data() + index, stride));
    }

    void search()
    {
        // The core of a group is what has two neighbours in it; the inner core is the core of the core.
        // Two sweeps, because compilers do not vectorise a loop that writes three planes.
        sweep(m_members,
              [&](int index, Neighbours around) { m_core[index] = m_members[index] & around.two; });
        sweep(m_members, [&](int index, Neighbours around) {
            const Word members = m_members[index];
            m_forks[index] = members & around.three;
            m_seeds[index] = members & around.four;
        });
        sweep(m_core, [&](int index, Neighbours around) { m_innerCore[index] = m_core[index] & around.two; });

        // Seven blocks survive a third peeling, or fork at the inner core, or have one with four neighbours.
        sweep(m_innerCore, [&](int index, Neighbours around) {
            const Word inner = m_innerCore[index];
            m_seeds[index] |= (inner & around.two) | (m_forks[index] & (inner | around.one));
        });
        floodFrom(m_seeds);
        if (m_best.size >= 7)
            return;

        // Five blocks have an inner core or a fork.
        floodFrom(m_innerCore);
        floodFrom(m_forks);
        if (m_best.size >= 5)
            return;

        // Three blocks have a core.
        floodFrom(m_core);
        if (m_best.size >= 3)
            return;

        sweep(m_members, [&](int index, Neighbours around) { m_seeds[index] = around.one; });
        floodFrom(m_seeds);
    }

    void floodFrom(const Plane &seeds)
    {
        floodFrom(seeds, [this](Block color, Pieces pieces) { weigh(color, pieces); });
    }

    template <typename Visit>
    void floodFrom(const Plane &seeds, Visit visit)
    {
        for (int color = 1; color <= m_colors; ++color) {
            const int end = layerStart(color + 1);
            for (int index = layerStart(color); index < end; ++index) {
                while (const Word open = seeds[index] & m_members[index])
                    visit(static_cast<Block>(color), flood(index, open & (~open + 1)));
            }
        }
    }

    /// Moves the group around a seed from the members into the pieces, and returns those.
    Pieces flood(int start, Word seed)
    {
        const int stride = m_stride;
        Word *members = m_members.data();
        Piece *pieces = m_pieces.data();
        std::size_t count = 0;
        const auto reach = [&](int index, Word cells) {
            cells &= members[index];
            members[index] ^= cells;
            pieces[count] = {index, cells};
            count += cells != 0; // A branch here would be mispredicted half of the time.
        };
        reach(start, seed);
        for (std::size_t next = 0; next < count; ++next) {
            const int index = pieces[next].index;
            Word cells = pieces[next].cells;
            const Word open = members[index] | cells;
            // Two cells each way nearly always reach the end of a run, so the loop rarely repeats.
            const auto widened = [open](Word run) { return (run | (run << 1) | (run >> 1)) & open; };
            do
                cells = widened(widened(cells));
            while (widened(cells) != cells);
            members[index] = open ^ cells;
            pieces[next].cells = cells;
            reach(index - stride, cells);
            reach(index + stride, cells);
            if (stride > 1 && (cells & (Word{1} | Word{1} << (wordBits - 1)))) {
                reach(index - 1, cells << (wordBits - 1));
                reach(index + 1, cells >> (wordBits - 1));
            }
        }
        return {pieces, count};
    }

    /// Keeps the group if it beats the best so far.
    void weigh(Block color, Pieces pieces)
    {
        if (sizeOf(pieces) < m_best.size)
            return;
        const Group group = groupOf(color, pieces);
        if (group.rainbows < group.size
            && std::tie(group.size, group.rainbows, group.anchor)
                   > std::tie(m_best.size, m_best.rainbows, m_best.anchor)) {
            m_best = group;
            m_bestPieces.assign(pieces.begin(), pieces.end());
        }
    }

    int m_colors;
    int m_stride; ///< Words per row.
    int m_layer;  ///< Words per colour.
    int m_end;
    Plane m_rainbows; ///< One layer, without the spare row above.
    Plane m_members;  ///< Flooding takes cells out, so that no group is measured twice.
    Plane m_core;
    Plane m_innerCore;
    Plane m_forks;
    Plane m_seeds;
    std::vector<Piece> m_pieces;
    std::vector<Piece> m_bestPieces;
    Group m_best;
};

} // namespace gridwright::bitplanes
