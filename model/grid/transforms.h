#pragma once

#include "model/grid/grid.h"

namespace gridwright {

enum class Turn { Clockwise, CounterClockwise };

/// A grid of `size` whose cells come from `sourceOf(cell)`; sources outside `grid` give `T{}`.
template <typename T, typename SourceOf>
Grid<T> remapped(const Grid<T> &grid, QSize size, SourceOf sourceOf)
{
    Grid<T> result(size);
    forEachCell(result.area(), [&](Cell cell) {
        if (const Cell source = sourceOf(cell); grid.contains(source))
            result[cell] = grid[source];
    });
    return result;
}

/// Horizontal swaps left and right.
template <typename T>
Grid<T> flipped(const Grid<T> &grid, Qt::Orientation orientation)
{
    return remapped(grid, grid.size(), [&](Cell cell) {
        return orientation == Qt::Horizontal ? Cell{cell.row, grid.width() - 1 - cell.column}
                                             : Cell{grid.height() - 1 - cell.row, cell.column};
    });
}

template <typename T>
Grid<T> rotated(const Grid<T> &grid, Turn turn)
{
    return remapped(grid, grid.size().transposed(), [&](Cell cell) {
        return turn == Turn::Clockwise ? Cell{grid.height() - 1 - cell.column, cell.row}
                                       : Cell{cell.column, grid.width() - 1 - cell.row};
    });
}

/// What leaves on one side comes back on the other, so that nothing is lost.
template <typename T>
Grid<T> shifted(const Grid<T> &grid, QPoint offset)
{
    const auto wrap = [](int value, int length) { return (value % length + length) % length; };
    return remapped(grid, grid.size(), [&](Cell cell) {
        return Cell{wrap(cell.row - offset.y(), grid.height()), wrap(cell.column - offset.x(), grid.width())};
    });
}

/// Crops where `area` lies inside the grid, and pads where it reaches past it.
template <typename T>
Grid<T> reframed(const Grid<T> &grid, QRect area)
{
    return remapped(grid, area.size(), [&](Cell cell) { return Cell::at(cell.point() + area.topLeft()); });
}

/// Each new cell takes the value under its centre.
template <typename T>
Grid<T> scaled(const Grid<T> &grid, QSize size)
{
    return remapped(grid, size, [&](Cell cell) {
        return Cell{(2 * cell.row + 1) * grid.height() / (2 * size.height()),
                    (2 * cell.column + 1) * grid.width() / (2 * size.width())};
    });
}

/// The smallest area that holds every value other than `T{}`; null if there is none.
template <typename T>
QRect usedArea(const Grid<T> &grid)
{
    QRect used;
    forEachCell(grid.area(), [&](Cell cell) {
        if (grid[cell] != T{})
            used |= cell.area();
    });
    return used;
}

/// Rows become columns.
template <typename T>
Grid<T> transposed(const Grid<T> &grid)
{
    return remapped(grid, grid.size().transposed(), [](Cell cell) { return Cell{cell.column, cell.row}; });
}

} // namespace gridwright
