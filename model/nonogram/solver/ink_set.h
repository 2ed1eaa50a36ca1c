#pragma once

#include "model/nonogram/puzzle/picture.h"

#include <bit>

namespace gridwright {

/// The inks that a cell may still have, the background included.
class InkSet
{
public:
    /// Visits the inks, lowest first, in a range-based for loop.
    struct Iterator
    {
        std::uint32_t rest;

        constexpr Ink operator*() const { return InkSet(rest).first(); }
        constexpr void operator++() { rest &= rest - 1; }
        bool operator==(const Iterator &) const = default;
    };

    /// The empty set.
    constexpr InkSet() = default;

    static constexpr InkSet only(Ink ink) { return InkSet(1U << ink); }
    /// The background and the inks from 1 to `inkCount`.
    static constexpr InkSet all(int inkCount) { return InkSet((2U << inkCount) - 1); }

    constexpr bool contains(Ink ink) const { return (m_bits >> ink & 1) != 0; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    /// Whether exactly one ink is left. GCC makes a library call of std::has_single_bit.
    constexpr bool isSettled() const { return m_bits != 0 && (m_bits & (m_bits - 1)) == 0; }
    constexpr int count() const { return std::popcount(m_bits); }
    /// The lowest ink of a set that is not empty: the ink of a settled cell.
    constexpr Ink first() const { return static_cast<Ink>(std::countr_zero(m_bits)); }
    constexpr Iterator begin() const { return {m_bits}; }
    constexpr Iterator end() const { return {0}; }

    [[nodiscard]] constexpr InkSet with(Ink ink) const { return InkSet(m_bits | 1U << ink); }
    [[nodiscard]] constexpr InkSet without(Ink ink) const { return InkSet(m_bits & ~(1U << ink)); }
    constexpr InkSet operator&(InkSet other) const { return InkSet(m_bits & other.m_bits); }
    constexpr InkSet operator|(InkSet other) const { return InkSet(m_bits | other.m_bits); }

    bool operator==(const InkSet &) const = default;

private:
    explicit constexpr InkSet(std::uint32_t bits) : m_bits(bits) {}

    std::uint32_t m_bits = 0;
};

/// A partly solved puzzle. Nothing is known in `Position(size, InkSet::all(inkCount))`.
using Position = Grid<InkSet>;

} // namespace gridwright
