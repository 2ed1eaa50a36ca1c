#pragma once

#include "model/grid/transforms.h"
#include "model/judge/exercise.h"

// Shrinking a failing input, as property-based testers do. A program that fails on a large random input
// usually fails on a tiny part of it too, and that is one a person can work through by hand.
//
// The exercise proposes variants of the input. We take the first that still fails, and repeat. Smaller
// variants come first, and start again from the boldest cut after each success. Then come simpler variants
// of the same size. Simplifying can make another cut possible, so the two alternate until neither helps.
//
// Every variant must be strictly smaller or simpler, which is why this ends. The current input always
// fails, so stopping early is safe. The result is a local minimum: no single variant of it fails, though a
// smaller failing input may exist.

namespace gridwright {

/// Takes simpler inputs for as long as one of them keeps the property, or until stopped.
template <Exercise E, typename Property>
typename E::Input shrunk(typename E::Input input, Property holds, const Stop &stop = {})
{
    // Simpler inputs are many, so after a success their pass continues from the same place.
    const auto pass = [&](auto candidatesOf, bool fromTheTop) {
        bool changed = false;
        auto candidates = candidatesOf(input);
        for (std::size_t index = 0; index < candidates.size() && !stop.requested();) {
            if (!holds(candidates[index])) {
                ++index;
                continue;
            }
            input = std::move(candidates[index]);
            candidates = candidatesOf(input);
            changed = true;
            if (fromTheTop)
                index = 0;
        }
        return changed;
    };
    do
        pass(E::reduced, true);
    while (pass(E::simplified, false));
    return input;
}

/// The grid without one row and one column; an index past the end keeps them all.
template <typename T>
Grid<T> withoutLines(const Grid<T> &grid, Cell lines)
{
    const QSize size(grid.width() - (lines.column < grid.width()),
                     grid.height() - (lines.row < grid.height()));
    return remapped(grid, size, [&](Cell cell) {
        return Cell{cell.row + (cell.row >= lines.row), cell.column + (cell.column >= lines.column)};
    });
}

} // namespace gridwright
