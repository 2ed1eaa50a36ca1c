#pragma once

#include "model/nonogram/hints/step.h"
#include "model/nonogram/puzzle/clues.h"

namespace gridwright {

constexpr bool isCrossed(InkSet inks)
{
    return inks == InkSet::only(backgroundInk);
}

constexpr bool isFilled(InkSet inks)
{
    return inks.isSettled() && !isCrossed(inks);
}

/// Each run's leftmost and rightmost place among the arrangements of `clue` that agree with `cells`.
/// Nothing if there is no such arrangement.
std::optional<std::vector<RunPlaces>> placesOf(const Clue &clue, std::span<const InkSet> cells);

/// Whether every cell of the run is filled.
constexpr bool isFinished(const RunPlaces &places)
{
    return places.block && places.block->length() == places.leftmost.length();
}

/// The longest stretch around `position` whose cells all satisfy `belongs`.
template <typename Belongs>
Span stretchAround(std::span<const InkSet> cells, int position, Belongs belongs)
{
    Span span{position, position};
    while (span.first > 0 && belongs(cells[span.first - 1]))
        --span.first;
    while (span.last + 1 < std::ssize(cells) && belongs(cells[span.last + 1]))
        ++span.last;
    return span;
}

/// The cells that are the same as the one at `position`, and joined to it.
inline Span blockAround(std::span<const InkSet> cells, int position)
{
    return stretchAround(cells, position, [same = cells[position]](InkSet inks) { return inks == same; });
}

} // namespace gridwright
