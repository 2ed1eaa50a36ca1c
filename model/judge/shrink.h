#pragma once

#include "model/base/stop.h"
#include "model/grid/transforms.h"

namespace gridwright {

/// Takes simpler inputs for as long as one of them keeps the property, or until stopped.
/// `Exercise::reduced` lists smaller inputs, and `Exercise::simplified` plainer ones of the same size.
template <typename Exercise, typename Property>
typename Exercise::Input shrunk(typename Exercise::Input input, Property holds, const Stop &stop = {})
{
    // Plainer inputs are many, so after a success their pass goes on from the same place.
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
        pass(Exercise::reduced, true);
    while (pass(Exercise::simplified, false));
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
