#pragma once

#include "model/blocks/rules/board.h"

#include <algorithm>

// The block game's board as bit planes, so that gravity and the turn move 64 cells per operation.
//
// A block is a 4-bit number, and each of its bits lives in a plane of its own. A word holds 64 neighbouring
// cells of a row, so one mask selects the same cells in all four planes, and moving blocks between rows is
// AND and XOR. Empty is zero in every plane, so XOR into an empty cell places a block, and XOR with itself
// removes it.
//
// Gravity works on 64 columns at once. Moving blocks one row at a time would take as many passes as the
// longest fall. Instead, the passes move blocks by 1, 2, 4, ... rows, following the binary digits of each
// block's distance; fallInStrip() shows how it gets those digits without counting.
//
// A counter-clockwise turn is a transposition followed by reversing the order of the rows. A tile of 64 ×
// 64 bits is transposed by swapping its two off-diagonal quarters, then those of each quarter, and so on,
// in six passes.
//
// Tests compare all of this with the plain rules in model/blocks/rules.

#if defined(Q_PROCESSOR_X86) && defined(Q_CC_GNU)
#define GRIDWRIGHT_AVX2
#endif

/// The parts of FastGame. They are inline so that it can compile them once per instruction set.
namespace gridwright::bitplanes {

using Word = std::uint64_t;
constexpr int wordBits = 64;

/// 64 neighbouring cells of a row: bit i of plane p is bit p of the i-th cell's Block.
/// Every operation treats the planes alike, which compilers turn into vector instructions.
struct alignas(32) Slice
{
    static constexpr int planeCount = 4;
    std::array<Word, planeCount> planes{};

    template <typename Operation>
    static Slice fromEach(Operation operation)
    {
        return {{operation(0), operation(1), operation(2), operation(3)}};
    }

    Slice operator&(Word mask) const
    {
        return fromEach([&](int plane) { return planes[plane] & mask; });
    }
    Slice operator^(const Slice &other) const
    {
        return fromEach([&](int plane) { return planes[plane] ^ other.planes[plane]; });
    }
    Slice operator<<(int bits) const
    {
        return fromEach([&](int plane) { return planes[plane] << bits; });
    }
    Slice operator>>(int bits) const
    {
        return fromEach([&](int plane) { return planes[plane] >> bits; });
    }

    /// The cells that hold `block`.
    Word holding(Block block) const
    {
        Word cells = ~Word{0};
        for (int plane = 0; plane < planeCount; ++plane)
            cells &= planes[plane] ^ (Word{(block >> plane) & 1U} - 1);
        return cells;
    }
};
static_assert(blackBlock < 1 << Slice::planeCount && emptyBlock == 0);

/// A board as upright strips, each 64 columns wide and a Slice per row. Cells past the edge are empty.
class BitBoard
{
public:
    explicit BitBoard(const Blocks &blocks)
        : m_side(blocks.width()), m_strips((m_side + wordBits - 1) / wordBits),
          m_slices(static_cast<std::size_t>(m_strips) * m_side), m_turned(m_slices.size())
    {
        forEachCell(blocks.area(), [&](Cell cell) {
            const Word block = blocks[cell];
            Slice &slice = strip(cell.column / wordBits)[cell.row];
            slice = slice
                    ^ (Slice::fromEach([&](int plane) { return (block >> plane) & 1; })
                       << (cell.column % wordBits));
        });
    }

    Block at(Cell cell) const
    {
        const Slice bit = (strip(cell.column / wordBits)[cell.row] >> (cell.column % wordBits)) & 1;
        Block block = 0;
        for (int plane = 0; plane < Slice::planeCount; ++plane)
            block |= static_cast<Block>(bit.planes[plane] << plane);
        return block;
    }

    Blocks blocks() const
    {
        Blocks result({m_side, m_side});
        forEachCell(result.area(), [&](Cell cell) { result[cell] = at(cell); });
        return result;
    }

    int side() const { return m_side; }
    int stripCount() const { return m_strips; }
    Slice *strip(int index) { return m_slices.data() + index * m_side; }
    const Slice *strip(int index) const { return m_slices.data() + index * m_side; }

    /// All strips, for a search that keeps many boards.
    std::span<Slice> slices() { return m_slices; }

    /// What follows the removal of a group.
    void settle()
    {
        fall();
        turn();
        fall();
    }

    void fall()
    {
        for (int index = 0; index < m_strips; ++index)
            fallInStrip(strip(index), ~Word{0} >> (wordBits - extent(index)));
    }

    /// Counter-clockwise: transposes tile by tile, and writes the rows in reverse.
    void turn()
    {
        for (int from = 0; from < m_strips; ++from) {
            for (int to = 0; to < m_strips; ++to) {
                const Slice *source = strip(from) + to * wordBits;
                Slice *target = m_turned.data() + to * m_side + (m_side - from * wordBits - extent(from));
                if (m_side <= wordBits / 2)
                    turnTile<wordBits / 2>(source, extent(to), target, extent(from));
                else
                    turnTile<wordBits>(source, extent(to), target, extent(from));
            }
        }
        m_slices.swap(m_turned);
    }

private:
    /// How many of the board's columns a strip has, or how many rows a tile.
    int extent(int index) const { return std::min(wordBits, m_side - index * wordBits); }

    /// A block falls by the number of holes between it and the floor or black block below. Round k moves
    /// it by 2^k cells if bit k of that number is set, and in this order blocks never collide. The bit is
    /// the parity of the holes below, once each earlier round has forgotten every other hole.
    void fallInStrip(Slice *rows, Word columns)
    {
        const int side = m_side;
        for (int row = 0; row < side; ++row) {
            m_holes[row] = rows[row].holding(emptyBlock) & columns;
            m_notBlack[row] = ~rows[row].holding(blackBlock);
        }
        for (int distance = 1; distance < side; distance *= 2) {
            Word odd = 0;
            Word holesLeft = 0;
            for (int row = side - 1; row >= 0; --row) {
                odd = (odd ^ m_holes[row]) & m_notBlack[row];
                m_holes[row] &= ~odd;
                holesLeft |= m_holes[row];
                if (row + distance < side) {
                    const Slice falling = rows[row] & odd;
                    rows[row] = rows[row] ^ falling;
                    rows[row + distance] = rows[row + distance] ^ falling;
                }
            }
            if (!holesLeft)
                break;
        }
    }

    template <int Size>
    void turnTile(const Slice *source, int sourceRows, Slice *target, int targetRows)
    {
        std::copy_n(source, sourceRows, m_tile.begin());
        std::fill(m_tile.begin() + sourceRows, m_tile.begin() + Size, Slice{});
        transposeTile<Size, Size / 2>();
        std::reverse_copy(m_tile.begin(), m_tile.begin() + targetRows, target);
    }

    /// Swaps the two off-diagonal quarters of every square of twice `Half` cells, down to single cells.
    template <int Size, int Half>
    void transposeTile()
    {
        constexpr Word leftHalves = ~Word{0} / ((Word{1} << Half) + 1);
        for (int top = 0; top < Size; top += 2 * Half) {
            for (int row = top; row < top + Half; ++row) {
                const Slice change = ((m_tile[row] >> Half) ^ m_tile[row + Half]) & leftHalves;
                m_tile[row] = m_tile[row] ^ (change << Half);
                m_tile[row + Half] = m_tile[row + Half] ^ change;
            }
        }
        if constexpr (Half > 1)
            transposeTile<Size, Half / 2>();
    }

    std::array<Slice, wordBits> m_tile;
    std::array<Word, limits::boardSide> m_holes{};
    std::array<Word, limits::boardSide> m_notBlack{};
    int m_side;
    int m_strips;
    std::vector<Slice> m_slices;
    std::vector<Slice> m_turned;
};

} // namespace gridwright::bitplanes
