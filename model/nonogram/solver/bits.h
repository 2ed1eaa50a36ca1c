#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace gridwright::solver {

using Word = std::uint64_t;
constexpr int wordBits = 64;

constexpr Word bitAt(int position)
{
    return Word{1} << (position & (wordBits - 1));
}

/// Visits the positions of the set bits, lowest first.
template <typename Visit>
void forEachBit(Word word, Visit visit)
{
    for (; word != 0; word &= word - 1)
        visit(std::countr_zero(word));
}

/// A bit per position in a line. Unlike std::bitset, it can add with a carry.
template <int Words>
struct Bits
{
    std::array<Word, Words> words{};

    static Bits load(const Word *from)
    {
        Bits bits;
        std::copy_n(from, Words, bits.words.begin());
        return bits;
    }

    static Bits single(int position)
    {
        Bits bits;
        bits.words[position / wordBits] = bitAt(position);
        return bits;
    }

    void store(Word *to) const { std::copy_n(words.begin(), Words, to); }
    bool test(int position) const { return (words[position / wordBits] & bitAt(position)) != 0; }

    friend Bits operator&(Bits left, const Bits &right)
    {
        for (int i = 0; i < Words; ++i)
            left.words[i] &= right.words[i];
        return left;
    }

    friend Bits operator|(Bits left, const Bits &right)
    {
        for (int i = 0; i < Words; ++i)
            left.words[i] |= right.words[i];
        return left;
    }

    Bits operator<<(int count) const
    {
        if constexpr (Words == 1)
            return {{words[0] << count}};
        Bits source = *this;
        for (; count >= wordBits; count -= wordBits)
            *std::prev(std::shift_right(source.words.begin(), source.words.end(), 1)) = 0;
        Bits result;
        result.words[0] = source.words[0] << count;
        // Two steps, because a shift by the whole width of a word is undefined.
        for (int i = 1; i < Words; ++i)
            result.words[i] = source.words[i] << count | source.words[i - 1] >> 1 >> (wordBits - 1 - count);
        return result;
    }

    Bits operator>>(int count) const
    {
        if constexpr (Words == 1)
            return {{words[0] >> count}};
        Bits source = *this;
        for (; count >= wordBits; count -= wordBits)
            *std::shift_left(source.words.begin(), source.words.end(), 1) = 0;
        Bits result;
        for (int i = 0; i < Words - 1; ++i)
            result.words[i] = source.words[i] >> count | source.words[i + 1] << 1 << (wordBits - 1 - count);
        result.words[Words - 1] = source.words[Words - 1] >> count;
        return result;
    }
};

/// The positions that `seeds` reach by stepping from p to p + 1 wherever `passable` has p.
template <int Words>
Bits<Words> spreadUp(Bits<Words> seeds, const Bits<Words> &passable)
{
    Word carry = 0;
    for (int i = 0; i < Words; ++i) {
        const Word path = passable.words[i];
        const Word from = seeds.words[i] | carry;
        const Word sum = (from & path) + path;
        carry = sum < path ? 1 : 0;
        seeds.words[i] = from | (sum ^ path);
    }
    return seeds;
}

/// The other direction: steps from p + 1 to p wherever `passable` has p. No carry runs that way, so
/// it takes strides that double.
template <int Words>
class DownwardSpread
{
public:
    explicit DownwardSpread(const Bits<Words> &passable)
    {
        for (int i = 0; i < Words; ++i) {
            m_strides[i][0] = passable.words[i];
            for (int level = 1; level < levels; ++level) {
                const Word shorter = m_strides[i][level - 1];
                m_strides[i][level] = shorter & shorter >> (1 << (level - 1));
            }
        }
    }

    Bits<Words> operator()(Bits<Words> seeds) const
    {
        Word carry = 0;
        for (int i = Words - 1; i >= 0; --i) {
            Word reached = seeds.words[i] | (carry & m_strides[i][0]);
            if (Words == 1 || reached != 0) {
                for (int level = 0; level < levels; ++level)
                    reached |= reached >> (1 << level) & m_strides[i][level];
            }
            carry = reached << (wordBits - 1);
            seeds.words[i] = reached;
        }
        return seeds;
    }

private:
    static constexpr int levels = 6;

    std::array<std::array<Word, levels>, Words> m_strides;
};

} // namespace gridwright::solver
